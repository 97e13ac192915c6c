# The two printed volumes. Each cites the other's page numbers, so they are made together.

.PHONY: typeset
VOLUMES := out/book.pdf out/companion.pdf
FORMATS := out/latex/formats

# Debian makes its own format again whenever TeX is upgraded.
$(addprefix $(FORMATS)/,book.fmt sheet.fmt slides.fmt): $(FORMATS)/%.fmt: build/pdf/formats/%.tex build/pdf/format.sh \
    $(wildcard /var/lib/texmf/web2c/xetex/xelatex.fmt)
	@sh build/pdf/format.sh $*

$(VOLUMES) &: out/weave/book.list $(SVGS:.svg=.pdf) $(FORMATS)/book.fmt $(call files_in,build/pdf) $(EDITIONS)
	@sh build/pdf/pdf.sh

typeset: $(VOLUMES)
	@sh build/pdf/report.sh out/latex/book.layout out/latex/companion.layout
