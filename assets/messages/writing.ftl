## Reading and writing files

# In these two, $cause is what the operating system says.
file-unreadable = it cannot be read: { $cause }
file-unwritable = it cannot be written: { $cause }
file-unwritable-folder = it cannot be written: it is a folder
file-unwritable-read-only = it cannot be written: it is read-only
file-unwritable-no-folder = it cannot be written: its folder does not exist
