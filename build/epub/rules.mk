# The e-book. Its pictures and its cover are made first, in out/epub/.

EPUB_PICTURES := $(SVGS:out/figures/%=out/epub/pictures/%)

$(EPUB_PICTURES): out/epub/pictures/%: out/figures/% build/epub/picture.sh
	@sh build/epub/picture.sh $< $@

# The outline changes with most edits, but cover.tex only with the title or the template.
out/epub/titled: out/weave/book/outline.json build/pdf/book.tex build/epub/title.lua build/epub/cover.sh $(LIBRARY)
	@sh build/epub/cover.sh write
out/epub/cover.tex: out/epub/titled ;
out/epub/cover.png: out/epub/cover.tex $(FORMATS)/book.fmt $(wildcard build/pdf/*.tex) \
                    build/pdf/run-latex.sh build/epub/cover.sh $(LIBRARY)
	@sh build/epub/cover.sh typeset

out/book.epub: out/weave/book.list out/input/figures.list $(EPUB_PICTURES) out/epub/cover.png \
               $(call files_in,build/epub) build/html/colour.lua build/html/markup.lua $(EDITIONS)
	@sh build/epub/epub.sh
