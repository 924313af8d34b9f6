// Called as testlib checkers are: checker input output answer.
// Exit status: 0 accepted, 1 wrong answer, 2 presentation error, 3 the checker's own failure.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using Lines = std::vector<std::string>;

// The part for each puzzle, further down, defines these.
size_t readCases(std::istream &input);
// The line above the answer to a case; empty where there is none.
std::string heading(size_t index);
// What is wrong with an answer; empty where nothing is.
std::string objection(size_t index, const std::string &printed, const std::string &expected);

[[noreturn]] void finish(int status, const std::string &message) {
  const char *const openings[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
  std::cerr << openings[status] << ' ' << message << '\n';
  std::exit(status);
}

// Line ends, trailing spaces and empty lines at the very end do not matter.
Lines readLines(const char *path) {
  std::ifstream file(path);
  if (!file) finish(3, std::string("cannot open ") + path);
  Lines lines;
  for (std::string line; std::getline(file, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::string take(const Lines &lines, size_t &next) {
  return next++ < lines.size() ? lines[next - 1] : "";
}

// Takes each answer from where the format puts it, and tells whether the rest is in place.
bool readByPosition(const Lines &lines, Lines &answers) {
  size_t next = 0;
  bool isInPlace = true;
  for (size_t index = 0; index < answers.size(); index++) {
    if (EMPTY_LINE_BETWEEN && index > 0) isInPlace &= take(lines, next).empty();
    if (!heading(index).empty()) isInPlace &= take(lines, next) == heading(index);
    answers[index] = take(lines, next);
  }
  return isInPlace && next >= lines.size();
}

Lines readIgnoringEmptyLines(const Lines &allLines, const Lines &expected) {
  Lines lines, answers;
  for (const std::string &line : allLines) {
    if (!line.empty()) lines.push_back(line.substr(line.find_first_not_of(" \t\r")));
  }
  // A board that starts solved is answered by an empty line, unless there are lines to spare.
  long spare = lines.size();
  for (size_t index = 0; index < expected.size(); index++) {
    spare -= !heading(index).empty() + !expected[index].empty();
  }
  size_t next = 0;
  for (size_t index = 0; index < expected.size(); index++) {
    if (!heading(index).empty() && take(lines, next) != heading(index)) {
      finish(1, "expected the line " + heading(index));
    }
    answers.push_back(expected[index].empty() && spare-- <= 0 ? "" : take(lines, next));
  }
  if (next < lines.size()) finish(1, "output after the last answer");
  return answers;
}

std::string firstObjection(const Lines &answers, const Lines &expected) {
  for (size_t index = 0; index < answers.size(); index++) {
    const std::string cause = objection(index, answers[index], expected[index]);
    if (!cause.empty()) return "case " + std::to_string(index + 1) + ": " + cause;
  }
  return "";
}

int main(int argc, char **argv) {
  if (argc < 4) finish(3, "usage: checker input output answer");
  std::ifstream input(argv[1]);
  Lines expected(readCases(input)), answers(expected.size());
  if (expected.empty()) finish(3, "the input holds no case");
  if (!readByPosition(readLines(argv[3]), expected) || !firstObjection(expected, expected).empty()) {
    finish(3, "the answer file is wrong");
  }

  const Lines output = readLines(argv[2]);
  if (readByPosition(output, answers) && firstObjection(answers, expected).empty()) {
    finish(0, std::to_string(answers.size()) + " case(s)");
  }
  const std::string cause = firstObjection(readIgnoringEmptyLines(output, expected), expected);
  if (!cause.empty()) finish(1, cause);
  finish(2, "right answers, but wrong empty lines or spaces");
}
