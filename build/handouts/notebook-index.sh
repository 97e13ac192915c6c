#!/bin/sh
# notebook-index.sh FOLDER: writes a page that lists the notebooks there, and the kit above it.
. build/common.sh

{
  echo '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Notebooks</title>'
  echo '<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">'
  echo '<body style="font: 1.1rem/1.6 sans-serif; max-width: 36rem; margin: 2rem auto; padding: 0 1rem"><h1>Notebooks</h1>'
  echo '<p>Download one, and open it in Jupyter, or on Colab with <i>File &gt; Upload notebook</i>. It needs no other file.</p><ul>'
  for notebook in "$1"/*.ipynb; do
    printf '<li><a href="%s" download>%s</a></li>\n' "${notebook##*/}" "${notebook##*/}"
  done
  echo '</ul><p>To work in a terminal instead, take <a href="../warp-and-weave-kit.tar.gz">the kit</a>.</p></body></html>'
} >"$1/index.html"
