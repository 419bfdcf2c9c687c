### The web page around the app. web/messages.js words these, so they cannot use the other files or their functions.

## For search engines, chats and a browser that runs no script. The build writes these into the page, in English.

page-title = Queens
page-description = Watch backtracking solve the eight queens puzzle, one step at a time.
page-card-title = Queens: see how backtracking works
page-card-picture = A chessboard with queens on it, beside the whole search drawn as a wheel
page-scripts-have-not-run = This page needs JavaScript, and its scripts have not run. Reload, switch JavaScript on, or ask the site to allow them.

## For screen readers.

page-canvas = N queens search. Tab goes to the controls, Space plays, and the arrow keys step.

## While the app loads.

page-loading-board = Loading the board…
page-loading-app = Loading the rest…
page-download-stalled = The download has stalled. Check the connection, then wait or reload.
page-reload = Reload

## Word these as the app's buttons are worded: the keyboard's focus passes to the button of the same name.

page-step-back = Step back
page-step-forward = Step forward
page-next-solution = Next solution

## Why the app cannot run. `$cause` is in the browser's words, or the app's.

page-needs-server = This page needs a web server. In its folder, run “python3 -m http.server”, then open http://localhost:8000.
page-needs-webassembly = This page needs WebAssembly. Switch it on, or try another browser.
page-webassembly-forbidden = This site forbids WebAssembly. Its owner can allow it by adding 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.
page-needs-webgl = This page needs WebGL2. { page-webgl-advice }
page-board-alone = This is the board alone, since the rest needs WebGL2. { page-webgl-advice }
page-webgl-advice = Switch on hardware acceleration in the browser’s settings, or try another browser.
page-download-failed = The app could not be downloaded. Check the connection, then reload. ({ $cause })
page-style-sheet-missing = The page’s style sheet could not be downloaded. Check the connection, then reload.
page-crashed = Something went wrong, and the app has stopped. Reload to carry on. ({ $cause })
page-out-of-memory = The app has stopped, and may have run out of memory. Reload to carry on. ({ $cause })
page-graphics-context-lost = The browser has taken away the graphics context. Reload to carry on.

## The dialog for a text that the page may not copy.

page-copy-title = Copy by hand
page-copy-instruction = The browser would not let the page copy this. Copy it from here:
page-copy-close = Close

## Notices over the board. `$file` is a file's name.

page-paste-too-long = The text is over 1 MiB, which is too long to read here.
page-file-unreadable = { $file } could not be read: is it a folder?
page-file-cut-short = { $file } could not be read to its end.
page-file-saved = Sent { $file } to your downloads
page-saving-forbidden = The page around this board forbids downloads: open the board in a tab of its own, with the link from Share.
page-saving-may-be-forbidden = If { $file } has not arrived, the page around this board forbids downloads: open the board in a tab of its own, with the link from Share.
page-full-screen-forbidden = The browser does not allow full screen here
page-fetching-python = Fetching Python, about 6 MB, this once
page-language-not-fetched = The language could not be downloaded, so the app is in English. Check the connection, then reload.

## Making a video.

page-video-not-fetched = The video encoder could not be downloaded. Try again with a connection, or make a GIF.
page-video-unsupported = This browser cannot encode that video. Try the other video format, or a GIF.
page-video-failed = The browser could not encode the video: { $cause }
