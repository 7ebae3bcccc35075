"""What an operator uses: backups, copying, the doctor and the metrics."""
