std = "lua53"
max_line_length = 130
read_globals = { "pandoc", "PANDOC_WRITER_OPTIONS" }
files["build/weave/reader.lua"] = { globals = { "Reader" } }
files["build/weave/handouts/read-*.lua"] = { globals = { "Reader" } }
files["build/editions/render.lua"] = { globals = { "PANDOC_WRITER_OPTIONS" } }
