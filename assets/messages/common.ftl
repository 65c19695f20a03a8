### Everything that Mazelab says, in English.
###
### A number gets commas between its thousands, unless it is written as NUMBER($x, useGrouping: "false").
### An error that begins with a small letter follows the name of a file, as in “a.txt: it is empty”.

## Used everywhere

number = { $number }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
cancelled = cancelled
on-line = line { NUMBER($line, useGrouping: "false") }: { $cause }

