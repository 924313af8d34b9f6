// Eight: any path that brings the tiles into order, with the blank last.
std::vector<std::vector<int>> boards;

size_t readCases(std::istream &input) {
  std::string token;
  if (COUNT_FIRST) input >> token;
  std::vector<int> tiles;
  while (input >> token) tiles.push_back(token == "x" ? 0 : std::atoi(token.c_str()));
  const size_t area = std::count(tiles.begin(), tiles.end(), 15) > 0 ? 16 : 9;
  for (size_t start = 0; start + area <= tiles.size(); start += area) {
    boards.emplace_back(tiles.begin() + start, tiles.begin() + start + area);
  }
  return boards.size();
}

std::string heading(size_t) { return ""; }

std::string objection(size_t index, const std::string &printed, const std::string &expected) {
  if (printed == "unsolvable") return printed == expected ? "" : "there is a solution";
  std::vector<int> tiles = boards[index];
  const int side = tiles.size() == 16 ? 4 : 3;
  int blank = std::find(tiles.begin(), tiles.end(), 0) - tiles.begin();
  for (size_t made = 0; made < printed.size(); made++) {
    const char letter = printed[made];
    const int row = blank / side + (letter == 'd') - (letter == 'u');
    const int column = blank % side + (letter == 'r') - (letter == 'l');
    const int next = row * side + column;
    if (row < 0 || row >= side || column < 0 || column >= side || next == blank) {
      return "move " + std::to_string(made + 1) + " is illegal";
    }
    std::swap(tiles[blank], tiles[next]);
    blank = next;
  }
  if (tiles.back() != 0 || !std::is_sorted(tiles.begin(), tiles.end() - 1)) {
    return "the tiles do not end in order";
  }
  if (expected == "unsolvable") finish(3, "the output is better than the answer file");
  return "";
}
