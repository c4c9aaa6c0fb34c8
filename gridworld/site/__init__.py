"""The course as static web pages. This very package runs in them, under Pyodide.

pages.py         what a site's files are
parcels.py       what of gridworld, and of each exercise, is sent to the browser
libraries.*      what is fetched from elsewhere
jobs.py          in the browser: what each button does
playground.py    and the playground's
web/             the pages. Their scripts know nothing of searches or verdicts
"""
