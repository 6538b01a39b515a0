// A starter for Mazerush: breadth-first search. docs/your-own-bot.md explains it.
//
//   g++ -std=c++17 -O2 solver.cpp -o solver
//   mazerush bot --practice 20 -- ./solver

#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

using namespace std;
using Tile = pair<int, int>;
using Grid = vector<vector<int>>;

// Returns a shortest path, and fills `seen` with the tiles in the order that they were visited.
vector<Tile> search(const Grid& grid, Tile you, Tile goal, vector<Tile>& seen) {
  int rows = grid.size(), cols = grid[0].size();
  map<Tile, Tile> cameFrom = {{you, you}};
  queue<Tile> waiting;
  waiting.push(you);
  while (!waiting.empty()) {
    Tile tile = waiting.front();
    waiting.pop();
    seen.push_back(tile);
    if (tile == goal) {
      vector<Tile> path = {tile};
      while (path.back() != you) path.push_back(cameFrom[path.back()]);
      reverse(path.begin(), path.end());
      return path;
    }
    auto [row, col] = tile;
    for (Tile next : {Tile{row, col + 1}, Tile{row + 1, col}, Tile{row, col - 1}, Tile{row - 1, col}}) {
      auto [r, c] = next;
      bool isInside = r >= 0 && r < rows && c >= 0 && c < cols;
      if (isInside && grid[r][c] == 0 && cameFrom.count(next) == 0) {
        cameFrom[next] = tile;
        waiting.push(next);
      }
    }
  }
  return {};
}

void say(const string& word, const vector<Tile>& tiles) {
  cout << word;
  for (auto [row, col] : tiles) cout << " (" << row << "," << col << ")";
  cout << endl;  // endl also flushes. With "\n", the answer could wait in a buffer.
}

int main() {
  Grid grid;
  Tile you, goal;
  string word, rest;
  while (cin >> word) {
    if (word == "maze") {
      int rows, cols;
      cin >> rows >> cols;
      grid.assign(rows, vector<int>(cols));
      for (auto& row : grid)
        for (int& tile : row) cin >> tile;
    } else if (word == "you") {
      cin >> you.first >> you.second;
    } else if (word == "goal") {
      cin >> goal.first >> goal.second;
    } else if (word == "go") {
      vector<Tile> seen;
      vector<Tile> path = search(grid, you, goal, seen);
      say("seen", seen);
      say("path", path);
    } else {
      getline(cin, rest);  // Skip a line that we do not know.
    }
  }
}
