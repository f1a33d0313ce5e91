## Why something could not be done to a file

tree-missing = There is no such file or folder.
tree-not-folder = That is a file, and nothing can go inside it.
tree-is-folder = That is a folder.
tree-read-only = That belongs to the system and cannot be changed.
tree-taken = Something here already has that name.
tree-bad-name = A name cannot be empty or contain a slash.
tree-long-name = A name can have { $most } characters at most.
tree-long-note = A note can have { $most } characters at most.
tree-full = Your plan includes { $most } notes and folders. Empty Reclaimed to make room.
tree-too-deep = Folders can be nested { $most } deep at most.
tree-inside-itself = A folder cannot go inside itself.
