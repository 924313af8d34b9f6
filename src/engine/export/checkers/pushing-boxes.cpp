// Pushing Boxes: any path with the fewest pushes, and among those the fewest moves.
std::vector<Lines> mazes;

size_t readCases(std::istream &input) {
  for (int height, width; input >> height >> width && height > 0;) {
    mazes.emplace_back(height);
    for (std::string &row : mazes.back()) input >> row;
  }
  return mazes.size();
}

std::string heading(size_t index) { return "Maze #" + std::to_string(index + 1); }

using Cell = std::pair<int, int>;

Cell findSymbol(const Lines &maze, char symbol) {
  for (size_t row = 0; row < maze.size(); row++) {
    const size_t column = maze[row].find(symbol);
    if (column != std::string::npos) return Cell(row, column);
  }
  finish(3, std::string("a maze has no ") + symbol);
}

// Moves a cell, and tells whether it is on the floor afterwards.
bool step(const Lines &maze, Cell &cell, int direction) {
  const int row = cell.first += (direction == 1) - (direction == 0);
  const int column = cell.second += (direction == 3) - (direction == 2);
  return row >= 0 && row < int(maze.size()) && column >= 0 && column < int(maze[row].size()) &&
         maze[row][column] != '#';
}

std::pair<long, size_t> costOf(const std::string &path) {
  const auto isPush = [](char letter) { return letter <= 'Z'; };
  return {std::count_if(path.begin(), path.end(), isPush), path.size()};
}

std::string objection(size_t index, const std::string &printed, const std::string &expected) {
  if (printed == "Impossible.") return printed == expected ? "" : "there is a solution";
  const Lines &maze = mazes[index];
  Cell player = findSymbol(maze, 'S'), box = findSymbol(maze, 'B');
  for (size_t made = 0; made < printed.size(); made++) {
    const size_t move = std::string("nsweNSWE").find(printed[made]);
    const bool pushes = move >= 4;
    const bool isLegal = move != std::string::npos && step(maze, player, move % 4) &&
                         pushes == (player == box) && (!pushes || step(maze, box, move % 4));
    if (!isLegal) return "move " + std::to_string(made + 1) + " is illegal";
  }
  if (box != findSymbol(maze, 'T')) return "the box does not end on the target";
  if (expected == "Impossible." || costOf(printed) < costOf(expected)) {
    finish(3, "the output is better than the answer file");
  }
  if (costOf(printed).first > costOf(expected).first) return "too many pushes";
  return printed.size() > expected.size() ? "the right pushes, but too many moves" : "";
}
