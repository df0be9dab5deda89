site_name: Collision widgets in MkDocs
# Instant navigation works only when this is the address that the site is served from.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
theme:
  name: material
  font: false
  features:
    - navigation.instant
    - content.code.copy
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
# They end the body. With `defer`, they would run after a page's own module.
extra_javascript:
  - collision-widgets.js
  - collision-listing.js
nav:
  - index.md
  - scene.md
  - listing.md
  - end.md
