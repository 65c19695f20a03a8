var visited = new Set(["0,0"]);
var queue = [[0, 0, 1]];

function bfs(maps) {
    while (queue.length !== 0) {
        var cur = queue.shift();
        if (cur[0] === maps.length - 1 && cur[1] === maps[0].length - 1) return cur[2];
        for (var i = 0; i < 4; i++) {
            var x = cur[0] + [1, -1, 0, 0][i], y = cur[1] + [0, 0, 1, -1][i];
            if (x < 0 || x >= maps.length || maps[x][y] !== 1 || visited.has(x + "," + y)) continue;
            visited.add(x + "," + y);
            queue.push([x, y, cur[2] + 1]);
        }
    }
    return 0;
}

function solution(maps) {
    var answer = bfs(maps);
    return answer === 0 ? -1 : answer;
}
