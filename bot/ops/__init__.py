"""What an operator uses: backups, copying, catalogues and the doctor's trial in a channel."""
