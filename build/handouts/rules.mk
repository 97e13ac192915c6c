# The teaching material: a source and the woven book -> woven documents -> LaTeX -> PDFs.

include build/tree/tools/chapter.mk

SOURCES := $(basename $(notdir $(wildcard handouts/*.md)))
SHEETS := out/latex/handouts

# A source named card-* makes one sheet. Any other makes three documents and a notebook,
# and a fourth document if its chapter has a problem.
CARDS := $(filter card-%,$(SOURCES))
documents_of = $(if $(filter $(CARDS),$1),$1,$1-handout $1-instructor $1-slides \
  $(if $(wildcard problems/$(firstword $(subst -, ,$1))-*.md),$1-problem))
NOTEBOOKS := $(patsubst %,out/notebooks/%.ipynb,$(filter-out $(CARDS),$(SOURCES)))
DOCUMENTS := $(foreach source,$(call chosen,$(SOURCES)),$(call documents_of,$(source)))

handouts: $(DOCUMENTS:%=out/handouts/%.pdf) ## out/handouts/; COURSE=<text>, SITE=<address>, PAPER=letter, CHAPTER=<number>
	$(call require_chapter,$(SOURCES))
	@sh build/pdf/report.sh $(DOCUMENTS:%=$(SHEETS)/%.layout)
	@sh build/commands/notes.sh $(patsubst %,out/weave/handouts/%.notes.tsv,$(call chosen,$(SOURCES)))

notebooks: $(filter $(patsubst %,out/notebooks/%.ipynb,$(call chosen,$(SOURCES))),$(NOTEBOOKS)) ## out/notebooks/, for Jupyter or Colab
	$(call require_chapter,$(SOURCES))

course: $(FORMATS)/sheet.fmt $(FORMATS)/slides.fmt
course: out/woven out/input/handouts.list $(SVGS:.svg=.pdf) $(ROOM) $(CARDS:%=out/weave/handouts/%.json) ## your own course, from DIR=<folder>
	@+sh build/commands/course.sh

$(NOTEBOOKS): out/notebooks/%.ipynb: out/weave/handouts/%.json $(KIT) $(SVGS) $(wildcard build/handouts/notebook*) \
    build/handouts/markdown.lua out/settings/COURSE $(EDITIONS)
	@sh build/handouts/notebooks.sh $< $(KIT) $(@D)

# These files, like the copies of the sources and the LaTeX, keep their timestamps
# unless their text changes. So after an edit, only the affected documents are typeset.
$(SHEETS)/course.tex $(SHEETS)/paper.tex: always
	@sh build/handouts/setting.sh $@
$(SOURCES:%=out/input/handouts/%.md): out/input/handouts.list ;

$(SOURCES:%=out/weave/handouts/%.json): out/weave/handouts/%.json: out/input/handouts/%.md out/woven
	@sh build/weave/handouts/weave.sh $*

$(SOURCES:%=$(SHEETS)/%.written): $(SHEETS)/%.written: out/weave/handouts/%.json $(SVGS:.svg=.pdf) $(ROOM) \
    build/handouts/write.sh $(wildcard build/handouts/*.lua) build/pdf/latex.lua $(EDITIONS)
	@sh build/handouts/write.sh $< $(SHEETS)
	@touch $@
$(foreach source,$(SOURCES),$(eval \
  $(patsubst %,$(SHEETS)/%.tex,$(call documents_of,$(source))): $(SHEETS)/$(source).written ;))

TYPESET := build/handouts/typeset.sh build/handouts/misfits.awk build/handouts/small-print.awk \
           build/handouts/common.tex build/pdf/run-latex.sh build/pdf/style.tex build/palette.tsv

out/handouts/%-slides.pdf: $(SHEETS)/course.tex $(SHEETS)/%-slides.tex \
                           build/handouts/slides.tex $(FORMATS)/slides.fmt $(TYPESET)
	@sh build/handouts/typeset.sh $(SHEETS) $(@D) $*-slides
out/handouts/%.pdf: $(SHEETS)/course.tex $(SHEETS)/paper.tex $(SHEETS)/%.tex \
                    build/handouts/sheet.tex $(FORMATS)/sheet.fmt $(TYPESET)
	@sh build/handouts/typeset.sh $(SHEETS) $(@D) $*
