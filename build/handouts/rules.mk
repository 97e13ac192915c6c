# The teaching material: a source and the woven book -> woven documents -> LaTeX -> PDFs.

include build/tree/tools/chapter.mk

SOURCES := $(basename $(notdir $(wildcard handouts/*.md)))
SHEETS := out/latex/handouts

# A source named card-* is a cheat sheet. Any other makes three documents.
documents_of = $(if $(filter card-%,$1),$1,$1-handout $1-instructor $1-slides)
DOCUMENTS := $(foreach source,$(call chosen,$(SOURCES)),$(call documents_of,$(source)))

handouts: $(DOCUMENTS:%=out/handouts/%.pdf) ## out/handouts/; COURSE=<text>, PAPER=letter, CHAPTER=<number>
	$(call require_chapter,$(SOURCES))
	@sh build/pdf/report.sh $(DOCUMENTS:%=$(SHEETS)/%.layout)
	@sh build/commands/notes.sh $(patsubst %,out/weave/handouts/%.notes.tsv,$(call chosen,$(SOURCES)))

# These files, like the copies of the sources and the LaTeX, keep their timestamps
# unless their text changes. So after an edit, only the affected documents are typeset.
$(SHEETS)/course.tex $(SHEETS)/paper.tex: always
	@sh build/handouts/setting.sh $@
$(SOURCES:%=out/input/handouts/%.md): out/input/handouts.list ;

$(SOURCES:%=out/weave/handouts/%.json): out/weave/handouts/%.json: out/input/handouts/%.md out/woven
	@sh build/weave/handouts/weave.sh $*

$(SOURCES:%=$(SHEETS)/%.written): $(SHEETS)/%.written: out/weave/handouts/%.json $(SVGS:.svg=.pdf) $(ROOM) \
    build/handouts/write.sh $(wildcard build/handouts/*.lua) build/pdf/latex.lua $(EDITIONS)
	@sh build/handouts/write.sh $*
$(foreach source,$(SOURCES),$(eval \
  $(patsubst %,$(SHEETS)/%.tex,$(call documents_of,$(source))): $(SHEETS)/$(source).written ;))

TYPESET := build/handouts/typeset.sh build/handouts/misfits.awk build/handouts/small-print.awk \
           build/handouts/common.tex build/pdf/run-latex.sh build/pdf/style.tex build/palette.tsv

out/handouts/%-slides.pdf: $(SHEETS)/course.tex $(SHEETS)/%-slides.tex \
                           build/handouts/slides.tex $(TYPESET)
	@sh build/handouts/typeset.sh $*-slides
out/handouts/%.pdf: $(SHEETS)/course.tex $(SHEETS)/paper.tex $(SHEETS)/%.tex \
                    build/handouts/sheet.tex $(TYPESET)
	@sh build/handouts/typeset.sh $*
