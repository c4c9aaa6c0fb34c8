"""A Square that knows where it is. The brief is square.md."""


class Square:
    def __init__(self, rowNum, colNum):
        pass  # your code here

    def getRowNum(self):
        pass  # your code here

    def getColNum(self):
        pass  # your code here

    def add(self, occupant):
        pass  # your code here

    def remove(self, occupant):
        pass  # your code here

    def contains(self, occupant):
        pass  # your code here


if __name__ == "__main__":
    square = Square(2, 5)
    square.add("wall")
    print(square.getRowNum(), square.getColNum(), square.contains("wall"))  # 2 5 True
