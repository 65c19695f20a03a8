## Notes in the status bar

note-generated = { $generator }, seed { $seed }, { $loops }% loops.
