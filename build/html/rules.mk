# The web edition. With WITH_PDF=1 it also holds the PDFs, the kit and the notebooks.
# Each part of it is made in out/web/, from only the woven files that it shows.

WITH_PDF :=
override WITH_PDF := $(filter-out 0,$(WITH_PDF))
export WITH_PDF

WEB := out/weave/book/outline.json out/weave/book/files.tsv $(call files_in,build/html) $(EDITIONS)
PICTURES := $(SVGS) out/input/figures.list
WEB_CHAPTERS := $(CHAPTERS:%=out/web/%.done)

$(WEB_CHAPTERS): out/web/%.done: out/weave/book/%.json $(PICTURES) $(WEB)
	@sh build/html/part.sh $*
out/web/landing.done: out/weave/book/landing.json out/settings/WITH_PDF $(PICTURES) $(WEB)
	@sh build/html/part.sh landing
out/web/programs.done: out/weave/book/lines.tsv $(WEB)
	@sh build/html/part.sh programs

out/html/index.html: out/web/programs.done $(WEB_CHAPTERS) out/web/landing.done \
                     out/input/recordings.list $(if $(WITH_PDF),$(VOLUMES) $(KIT) $(NOTEBOOKS))
	@sh build/html/site.sh
