"""The One Day Campaign on the web: the desk, the phones, the board and the paper."""
