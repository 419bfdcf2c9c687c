const readline = require("readline")

class Puzzle {
  found = []
  columns = new Set()

  constructor(n) {
    this.board = Array.from({ length: n }, () => Array(n).fill("."))
  }

  isFree = (row, col) =>
    !this.columns.has(col) && this.board.every((line, above) => line[col - row + above] !== "Q" && line[col + row - above] !== "Q")

  solve(row) {
    if (row === this.board.length) {
      this.found.push(this.board.map((line) => line.join("")))
      return
    }
    for (const col of this.board.keys()) {
      if (!this.isFree(row, col)) continue
      this.board[row][col] = "Q"
      this.columns.add(col)
      this.solve(row + 1)
      this.columns.delete(col)
      this.board[row][col] = "."
    }
  }
}

const reader = readline.createInterface({ input: process.stdin })
reader.on("line", (line) => {
  const puzzle = new Puzzle(Number(line))
  puzzle.solve(0)
  puzzle.found.forEach((rows) => console.log(`${rows.join("\n")}\n`))
  reader.close()
})
