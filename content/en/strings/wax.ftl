app-wax = Wax
app-wax-about = Papers, old editions and your clippings, kept as they were

wax-motto = Kept as it was
wax-all = All papers
wax-clippings = Clippings
wax-editions = Old editions
wax-folders = Folders
wax-search = Search papers
wax-search-clippings = Search clippings
wax-previous = Previous paper
wax-next = Next paper
wax-place = { $place } of { $count }

## Empty shelves

wax-none-found = Nothing on file
wax-none-found-detail = Try fewer words. Sealed papers are not searched.
wax-no-clippings = No clippings yet
wax-no-clippings-detail = Press any paragraph in MalNews, Wax or Chat, and it will be kept here word for word.
wax-no-editions = Nothing to file
wax-no-editions-detail = A script is waiting to put something here. It is signed pd.
wax-no-papers = This folder is empty
wax-no-papers-detail = Whatever was here has been filed elsewhere.

## What a document is

wax-form-note = Note
wax-form-memo = Memo
wax-form-letter = Letter
wax-form-contract = Contract
wax-form-table = Table
wax-form-log = Log
wax-form-diary = Diary
wax-form-receipt = Receipt
wax-form-edition = Old edition

## Letterheads

wax-from = From
wax-to = To
wax-date = Date
wax-subject = Subject
wax-particular = { $name }: { $value }
wax-memorandum = Memorandum
wax-signed = Signed
wax-thanks = THANK YOU FOR YOUR CUSTOM

## Locks

wax-sealed = Sealed
wax-sealed-appeal = It will be disclosed when you win { $day }'s appeal.
wax-sealed-detail = You are not yet entitled to it.

## Old editions

wax-superseded = Superseded
wax-today = Read it as it is now
wax-compare = Show what changed
wax-as-it-was = Show it as it was
wax-removed = Taken out
wax-added = Put in
