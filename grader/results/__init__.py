"""Results: the stored files from which every report and export is made."""
