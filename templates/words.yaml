# Every fixed word that is printed. To change one, copy its line under `words:` in a
# scenario, booklet or system pack, and put your own wording after the colon.
# Keep what stands in {braces}: a name or a number goes there.
"(p. {page})": "(p. {page})"
