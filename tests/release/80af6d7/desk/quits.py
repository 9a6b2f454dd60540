print([[0, 2, 1], [3, 0, 0], [1, 4, 2]])
raise SystemExit(3)
