## Notes in the status bar

note-generated = { $generator }, seed { $seed }, { $loops }% loops.
note-searches-hidden = The searches are hidden, because Mazelab stopped while it was busy with a maze. Run shows them.

## Offers in the status bar, each with its button

offer-open = “{ $name }” is ready to open.
offer-open-button = Open it
offer-reopen = “{ $name }” was not reopened, because Mazelab stopped while it was busy with a maze.
offer-paste = What you pasted is ready.
offer-paste-button = Paste it now
offer-recovery = A copy of unsaved work was found.
offer-recovery-button = Show it…
offer-quit = Mazelab did not quit, because you went on working.
offer-quit-button = Quit now
offer-save = The maze was not saved, because its file has changed on disk.
offer-save-button = Save…
offer-report = { $title }.
offer-report-button = Show why…
offer-continue = What you asked for is ready.
offer-continue-button = Continue
offer-decline-button = Dismiss
