paint_sources += files('listing.c', 'lists.c', 'paper.c', 'pen.c', 'sheet-body.c', 'sheet-lists.c', 'sheet-page.c')
