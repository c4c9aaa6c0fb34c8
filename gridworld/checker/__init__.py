"""Runs a student's file in another process, judges what it did, and explains.

The file runs in a copy of its own folder, and reaches nothing else: see `confinement/`.
"""
