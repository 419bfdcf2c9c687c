### A bare figure, for someone else's page.

## overlay/dialogs/share

share-bare = As a bare figure
share-bare-help = For a course page: only the board, the open panels and the controls to play.
