"""A model answer to square."""


class Square:
    def __init__(self, rowNum, colNum):
        self.rowNum = rowNum
        self.colNum = colNum
        self.occupants = []

    def getRowNum(self):
        return self.rowNum

    def getColNum(self):
        return self.colNum

    def add(self, occupant):
        self.occupants.append(occupant)

    def remove(self, occupant):
        self.occupants.remove(occupant)

    def contains(self, occupant):
        return occupant in self.occupants
