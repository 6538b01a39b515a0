// A starter for Mazerush: breadth-first search. docs/your-own-bot.md explains it.
//
//   mcs Solver.cs
//   mazerush bot --practice 20 -- mono Solver.exe

using System;
using System.Collections.Generic;

class Solver
{
    // Returns a shortest path, and fills `seen` with the tiles in the order that they were visited.
    static List<(int, int)> Search(int[][] grid, (int, int) you, (int, int) goal, List<(int, int)> seen)
    {
        var cameFrom = new Dictionary<(int, int), (int, int)> { [you] = you };
        var queue = new Queue<(int, int)>();
        queue.Enqueue(you);
        while (queue.Count > 0)
        {
            var tile = queue.Dequeue();
            seen.Add(tile);
            if (tile.Equals(goal))
            {
                var path = new List<(int, int)> { tile };
                while (!path[0].Equals(you)) path.Insert(0, cameFrom[path[0]]);
                return path;
            }
            int row = tile.Item1, col = tile.Item2;
            foreach (var next in new[] { (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col) })
            {
                int r = next.Item1, c = next.Item2;
                bool isInside = r >= 0 && r < grid.Length && c >= 0 && c < grid[0].Length;
                if (isInside && grid[r][c] == 0 && !cameFrom.ContainsKey(next))
                {
                    cameFrom[next] = tile;
                    queue.Enqueue(next);
                }
            }
        }
        return new List<(int, int)>();
    }

    static void Main()
    {
        var grid = new int[0][];
        var you = (0, 0);
        var goal = (0, 0);
        string line;
        while ((line = Console.ReadLine()) != null)
        {
            string[] words = line.Split(' ');
            if (words[0] == "maze")
            {
                grid = new int[int.Parse(words[1])][];
                for (int row = 0; row < grid.Length; row++)
                    grid[row] = Array.ConvertAll(Console.ReadLine().Split(' '), int.Parse);
            }
            else if (words[0] == "you") you = (int.Parse(words[1]), int.Parse(words[2]));
            else if (words[0] == "goal") goal = (int.Parse(words[1]), int.Parse(words[2]));
            else if (words[0] == "go")
            {
                var seen = new List<(int, int)>();
                var path = Search(grid, you, goal, seen);
                Console.WriteLine("seen " + string.Join(" ", seen));
                Console.WriteLine("path " + string.Join(" ", path)); // Console flushes each line by itself.
            }
        }
    }
}
