app-files = Files
app-files-about = Everything that you own, for now

files-counting = Counting your things: { $done } of { $count }
files-counted = All { $count } are still here
files-places = Places
files-root = Home
files-documents = Documents
files-plan = Citizen plan
files-used = { $used } of { $most } files used
files-up = Up a folder
files-up-to = Up to { $name }

## Folders

files-new-note = New note
files-new-folder = New folder
files-untitled-note = note.txt
files-untitled-folder = Untitled
files-items = { $count ->
    [0] Empty
    [one] 1 item
   *[other] { $count } items
}
files-note-size = Your note · { $count ->
    [one] 1 word
   *[other] { $count } words
}
files-file-size = Text · { $count ->
    [one] 1 word
   *[other] { $count } words
}
files-none = Nothing here
files-none-detail = An empty folder cannot score badly.
files-none-found = No file has those words in its name or its text.
files-open = Open
files-rename = Rename
files-move = Move to a folder
files-copy = Make a copy
files-reclaim = Move to Reclaimed
files-restore = Restore

## Reclaimed

files-bin = What you put here can be restored. What the Model put here cannot.
files-gone = Reclaimed by the Model
files-was-in = Was in { $name }
files-empty = Empty Reclaimed
files-empty-question = Delete what you put here?
files-empty-warning = Your own notes and folders in Reclaimed will be gone for good.
files-delete = Delete for good

## Notes

files-note = Note
files-note-hint = Write anything. Notes are not scored yet.
files-saved = Saved · { $count } of { $most } characters
files-read-only = Read-only. Make a copy to change it.
files-restore-to-edit = Restore it to change it.

## Questions

files-name = Name
files-rename-question = A name for “{ $name }”
files-save-name = Save name
files-move-question = Where should “{ $name }” go?
files-cancel = Cancel
