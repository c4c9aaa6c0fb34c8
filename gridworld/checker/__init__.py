"""Runs a student's file in another process, judges what it did, and explains.

This is no sandbox: the file can do whatever its user can.
"""
