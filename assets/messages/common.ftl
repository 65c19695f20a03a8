### Everything that Mazelab says, in English.
###
### A number gets commas between its thousands, unless it is written as NUMBER($x, useGrouping: "false").
### An error that begins with a small letter follows the name of a file, as in “a.txt: it is empty”.

## Used everywhere

number = { $number }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
on-line = line { NUMBER($line, useGrouping: "false") }: { $cause }

## When the window cannot be opened

launch-failed-title = Mazelab cannot open its window
launch-no-home-folder = no home folder was found
# In these, $cause is a library's own explanation, which is always in English.
launch-failed = the window could not be opened: { $cause }.
launch-no-desktop-linux = the window could not be opened: { $cause }. It needs a desktop and, on X11, the libraries in Debian’s packages libxkbcommon-x11-0, libxcursor1 and libxi6. The solve, convert and generate commands need none of these.
launch-no-desktop = the window could not be opened: { $cause }. It needs a desktop. The solve, convert and generate commands do not.
launch-no-opengl-linux = the window could not be opened: { $cause }. It needs OpenGL 2 or later. Install your graphics driver, or Mesa's software one: on Debian and Ubuntu, `apt install libgl1 libegl1 libgl1-mesa-dri`.
launch-no-opengl-windows = the window could not be opened: { $cause }. It needs OpenGL 2 or later. Install your graphics driver, from Windows Update or from the maker of your computer. In a virtual machine, turn on 3D acceleration.
launch-no-opengl-macos = the window could not be opened: { $cause }. It needs OpenGL 2 or later, which is part of macOS. In a virtual machine, turn on 3D acceleration, or run Mazelab on the Mac itself.

## The menu bar of macOS

mac-menu-about = About Mazelab
mac-menu-hide = Hide Mazelab
mac-menu-hide-others = Hide Others
mac-menu-show-all = Show All
mac-menu-quit = Quit Mazelab
mac-menu-edit = Edit
mac-menu-undo = Undo
mac-menu-redo = Redo
mac-menu-cut = Cut
mac-menu-copy = Copy
mac-menu-paste = Paste
mac-menu-select-all = Select All
