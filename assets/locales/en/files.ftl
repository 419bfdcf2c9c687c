### Why a file cannot be read or written.

## files/error

# `$phrase` starts with a file's name, so it gets no capital.
sentence-starting-with-file = { $phrase }.
# `$file` is a path, or `standard-input`.
file-too-long = { $file } is over { $mebibytes } MiB, which is too long to read
file-not-text = { $file } is not a text file in UTF-8
file-not-utf8-sheet = { $file } is not in UTF-8. In the spreadsheet, save it as “CSV UTF-8”
file-is-folder = { $file } is a folder
file-cannot-be-read = cannot read { $file }: { $cause }
file-cannot-be-written = cannot write { $file }: { $cause }
file-has-no-folder = cannot write { $file }: there is no folder { $folder }
standard-input = standard input
# The causes for `file-cannot-be-read` and `file-cannot-be-written`.
file-not-found = there is no such file
file-permission-denied = permission denied
file-is-a-directory = is a directory
file-not-a-directory = not a directory
file-storage-full = no storage space
file-read-only = read-only filesystem or storage medium
