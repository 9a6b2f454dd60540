def sink(depth):
    return sink(depth + 1)


print(sink(0))
