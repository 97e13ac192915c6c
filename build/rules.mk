# The pipeline: inputs -> tangled tree and woven book -> figures -> editions.
# Every recipe renames its results into place, the target last.

.PHONY: tree always
files_in = $(shell find $1)
LIBRARY := build/common.sh build/palette.tsv $(call files_in,build/lib)

# Clean copies of the inputs. A .list file changes only when its folder does.
.PRECIOUS: out/input/%.list
out/input/%.list: always
	@sh build/input/gather.sh $*

# out/settings/NAME holds the value of the variable NAME, and changes only when that does.
out/settings/%: always
	@mkdir -p $(@D)
	@printf '%s\n' "$$$*" | cmp -s - $@ || printf '%s\n' "$$$*" >$@

out/weave/book.noweb: out/input/chapters.list $(call files_in,build/input)
	@sh build/input/parse.sh

out/tangled: out/weave/book.noweb out/input/problems.list $(call files_in,build/tangle build/tree)
	@sh build/tangle/tangle.sh

# A GPU machine may have the tangled tree and no noweb.
ifeq ($(shell command -v notangle)$(wildcard out/src/Makefile),out/src/Makefile)
tree:
	@echo "noweb is not installed: using out/src/ as it is."
else
tree: out/tangled ## out/src/, the source of every program
endif

$(KIT): out/src.list out/input/recordings.list build/commands/kit.sh $(call files_in,build/kit)
	@sh build/commands/kit.sh $@
$(DIST): out/src.list build/commands/dist.sh
	@sh build/commands/dist.sh
out/src.list: tree ;

WEAVER := $(call files_in,build/weave bib) $(LIBRARY)
out/woven: out/tangled out/input/recordings.list out/input/figures.list \
           $(addprefix out/settings/,GPU DRAFT SITE REPOSITORY) $(WEAVER)
	@sh build/weave/weave.sh

# The woven book. Each of its files keeps its timestamp unless it changes.
CHAPTERS := $(basename $(notdir $(wildcard chapters/*.nw)))
WOVEN := $(CHAPTERS:=.json) landing.json glossary.json outline.json files.tsv lines.tsv figures.tsv
out/weave/book.list $(addprefix out/weave/book/,$(WOVEN)): out/woven ;

FIGURES := $(wildcard figures/diagrams/*.lua figures/diagrams/*.dot figures/plots/*.gp)
SVGS := $(patsubst %,out/figures/%.svg,$(basename $(notdir $(FIGURES))))
DRAW := out/weave/book/figures.tsv out/input/recordings.list $(call files_in,build/figures) $(LIBRARY)

out/figures/%.svg: figures/diagrams/%.dot $(DRAW)
	@sh build/figures/draw.sh $< $@
out/figures/%.svg: figures/diagrams/%.lua $(DRAW)
	@sh build/figures/draw.sh $< $@
out/figures/%.svg: figures/plots/%.gp $(DRAW)
	@sh build/figures/draw.sh $< $@
# The web edition also has each figure as it is drawn for a phone.
out/figures/phone/%.svg: figures/diagrams/%.dot $(DRAW)
	@sh build/figures/draw.sh $< $@
out/figures/phone/%.svg: figures/diagrams/%.lua $(DRAW)
	@sh build/figures/draw.sh $< $@
out/figures/phone/%.svg: figures/plots/%.gp $(DRAW)
	@sh build/figures/draw.sh $< $@
# A slide prefers a figure's version in figures/room/. Every plot has one, with larger text.
# The slides read the SVG as well as the PDF. Unless it is named, make deletes it as an intermediate file.
ROOM_SVGS := $(patsubst %,out/figures/room/%.svg,\
  $(sort $(basename $(notdir $(wildcard figures/room/*.lua figures/room/*.gp figures/plots/*.gp)))))
ROOM := $(ROOM_SVGS) $(ROOM_SVGS:.svg=.pdf)
out/figures/room/%.svg: figures/room/%.lua $(DRAW)
	@sh build/figures/draw.sh $< $@
out/figures/room/%.svg: figures/room/%.gp $(DRAW)
	@sh build/figures/draw.sh $< $@
out/figures/room/%.svg: figures/plots/%.gp $(DRAW)
	@sh build/figures/draw.sh $< $@

out/figures/%.pdf: out/figures/%.svg
	@sh build/figures/draw.sh $< $@

EDITIONS := $(call files_in,build/editions) $(LIBRARY)
include build/pdf/rules.mk build/handouts/rules.mk build/html/rules.mk build/epub/rules.mk
