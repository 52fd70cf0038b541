# Built here only so that it is checked. A copy builds against the installed library alone.
executable('draw-material', 'embed/draw-material.c', dependencies: [studio_api, epoxy])
