// Written by `cargo xtask levels`. Do not edit: a level keeps its number and recipe.

use super::rows::{Frame, MazeRow, Options, ShortMode::*, Start::*};
use crate::{Algorithm::*, Shape::*};

pub(crate) const MAZES: &[MazeRow] = &[
    MazeRow((Frame(Hex, 5, 5), Kruskal, EnterLeave, Options(Top, 0, 0)), 42001, 36, 25), // 1
    MazeRow((Frame(Circle, 4, 4), Prim, EnterLeave, Options(Left, 0, 0)), 62546, 51, 43), // 2
    MazeRow((Frame(Hexagon, 3, 3), Wilson, EnterLeave, Options(Left, 0, 0)), 6715, 50, 37), // 3
    MazeRow((Frame(Cross, 7, 7), Growing, EnterLeave, Options(Top, 0, 0)), 44734, 41, 33), // 4
    MazeRow((Frame(Circle, 4, 4), Prim, EnterLeave, Options(Top, 0, 0)), 30406, 50, 43), // 5
    MazeRow((Frame(Pyramid, 5, 5), Wilson, EnterLeave, Options(Top, 0, 0)), 48536, 32, 25), // 6
    MazeRow((Frame(Hexagon, 3, 3), Prim, EnterLeave, Options(Top, 0, 0)), 30179, 50, 37), // 7
    MazeRow((Frame(Square, 6, 6), Growing, EnterLeave, Options(Top, 0, 0)), 37993, 41, 36), // 8
    MazeRow((Frame(Square, 7, 6), Wilson, EnterLeave, Options(Left, 0, 0)), 12564, 59, 42), // 9
    MazeRow((Frame(Square, 8, 6), Prim, EnterLeave, Options(Left, 0, 0)), 53551, 66, 48), // 10
    MazeRow((Frame(Cross, 7, 7), Wilson, EnterLeave, Options(Top, 0, 0)), 57576, 41, 33), // 11
    MazeRow((Frame(Diamond, 8, 8), Growing, EnterLeave, Options(Top, 0, 0)), 23074, 48, 40), // 12
    MazeRow((Frame(Cross, 10, 10), Prim, EnterLeave, Options(Left, 0, 0)), 6773, 72, 64), // 13
    MazeRow((Frame(Square, 7, 6), Wilson, EnterLeave, Options(Left, 0, 0)), 51026, 50, 42), // 14
    MazeRow((Frame(Circle, 4, 4), Kruskal, EnterLeave, Options(Top, 0, 0)), 23696, 51, 43), // 15
    MazeRow((Frame(Circle, 4, 4), Growing, EnterLeave, Options(Left, 0, 0)), 61179, 57, 43), // 16
    MazeRow((Frame(Hexagon, 3, 3), Growing, EnterLeave, Options(Left, 0, 0)), 59325, 46, 37), // 17
    MazeRow((Frame(Hex, 7, 7), Wilson, EnterLeave, Options(Left, 0, 0)), 49806, 64, 49), // 18
    MazeRow((Frame(Diamond, 8, 8), Backtracker, EnterLeave, Options(Left, 0, 0)), 31282, 47, 40), // 19
    MazeRow((Frame(Diamond, 8, 8), Backtracker, EnterLeave, Options(Top, 0, 0)), 51561, 50, 40), // 20
    MazeRow((Frame(Heart, 11, 11), Wilson, ToGoal, Options(Cell(10, 5), 0, 0)), 32324, 79, 78), // 21
    MazeRow((Frame(Cross, 9, 9), Hunt, EnterLeave, Options(Top, 0, 0)), 24499, 53, 45), // 22
    MazeRow((Frame(Diamond, 10, 10), Wilson, EnterLeave, Options(Top, 0, 0)), 20399, 62, 60), // 23
    MazeRow((Frame(Square, 7, 6), Wilson, EnterLeave, Options(Left, 0, 0)), 41105, 53, 42), // 24
    MazeRow((Frame(Diamond, 10, 10), Growing, EnterLeave, Options(Top, 0, 0)), 59836, 75, 60), // 25
    MazeRow((Frame(Square, 7, 5), Eller, EnterLeave, Options(Left, 0, 0)), 40, 48, 35), // 26
    MazeRow((Frame(Hex, 8, 8), Wilson, Keys(1), Options(Right, 0, 0)), 30029, 79, 64), // 27
    MazeRow((Frame(Circle, 5, 5), Wilson, EnterLeave, Options(Left, 0, 0)), 61405, 80, 67), // 28
    MazeRow((Frame(Square, 7, 6), Hunt, EnterLeave, Options(Left, 0, 0)), 63565, 50, 42), // 29
    MazeRow((Frame(Circle, 4, 4), Hunt, EnterLeave, Options(Top, 0, 0)), 53471, 47, 43), // 30
    MazeRow((Frame(Pyramid, 8, 8), Prim, ToGoal, Options(Cell(7, 15), 0, 0)), 61049, 65, 64), // 31
    MazeRow((Frame(Hexagon, 5, 5), Growing, EnterLeave, Options(Left, 0, 0)), 57677, 85, 91), // 32
    MazeRow((Frame(Leaf, 19, 19), Prim, EnterLeave, Options(Top, 0, 0)), 54527, 106, 119), // 33
    MazeRow((Frame(Ring, 11, 11), Backtracker, EnterLeave, Options(Top, 0, 0)), 65297, 78, 72), // 34
    MazeRow((Frame(Heart, 11, 11), Growing, Keys(1), Options(Top, 0, 0)), 23371, 95, 78), // 35
    MazeRow((Frame(Ring, 11, 11), Prim, EnterLeave, Options(Top, 0, 0)), 59438, 98, 72), // 36
    MazeRow((Frame(Cross, 12, 12), Wilson, EnterLeave, Options(Top, 0, 0)), 48522, 82, 80), // 37
    MazeRow((Frame(Square, 8, 8), Wilson, EnterLeave, Options(Top, 0, 0)), 49441, 84, 64), // 38
    MazeRow((Frame(Moon, 13, 13), Prim, EnterLeave, Options(Left, 0, 0)), 44061, 82, 67), // 39
    MazeRow((Frame(Triangle, 9, 6), Wilson, EnterLeave, Options(Left, 0, 0)), 46980, 60, 54), // 40
    MazeRow((Frame(Square, 10, 8), Prim, Keys(1), Options(Left, 0, 0)), 2953, 82, 80), // 41
    MazeRow((Frame(Hex, 9, 9), Wilson, Keys(1), Options(Right, 0, 0)), 38324, 103, 81), // 42
    MazeRow((Frame(Circle, 5, 5), Backtracker, EnterLeave, Options(Left, 0, 0)), 13730, 67, 67), // 43
    MazeRow((Frame(Heart, 13, 13), Prim, EnterLeave, Options(Top, 0, 0)), 52609, 100, 107), // 44
    MazeRow((Frame(Pyramid, 10, 10), Kruskal, ToGoal, Options(Cell(9, 19), 0, 0)), 30245, 85, 100), // 45
    MazeRow((Frame(Pyramid, 9, 9), Growing, EnterLeave, Options(Bottom, 15, 0)), 61420, 76, 81), // 46
    MazeRow((Frame(Leaf, 19, 19), Kruskal, Keys(1), Options(Bottom, 0, 0)), 38558, 134, 119), // 47
    MazeRow((Frame(Ring, 11, 11), Kruskal, EnterLeave, Options(Left, 10, 0)), 9047, 82, 72), // 48
    MazeRow((Frame(Ring, 11, 11), Prim, EnterLeave, Options(Top, 0, 0)), 20698, 84, 72), // 49
    MazeRow((Frame(Cross, 12, 12), Wilson, EnterLeave, Options(Top, 0, 0)), 37594, 88, 80), // 50
    MazeRow((Frame(Square, 10, 10), Eller, EnterLeave, Options(Top, 20, 0)), 28717, 83, 100), // 51
    MazeRow((Frame(Moon, 13, 13), Wilson, ToGoal, Options(Cell(12, 8), 0, 0)), 54550, 86, 67), // 52
    MazeRow((Frame(Square, 13, 10), Prim, Keys(1), Options(Left, 0, 0)), 28404, 130, 130), // 53
    MazeRow((Frame(Triangle, 11, 7), Wilson, EnterLeave, Options(Left, 0, 0)), 26245, 83, 77), // 54
    MazeRow((Frame(Heart, 11, 11), Growing, Keys(1), Options(Top, 0, 0)), 22412, 105, 78), // 55
    MazeRow((Frame(Hex, 11, 11), Kruskal, EnterLeave, Options(Top, 0, 0)), 35879, 109, 121), // 56
    MazeRow((Frame(Heart, 11, 11), Wilson, EnterLeave, Options(Right, 10, 0)), 61699, 74, 78), // 57
    MazeRow((Frame(Circle, 7, 7), Wilson, EnterLeave, Options(Bottom, 20, 0)), 25177, 125, 139), // 58
    MazeRow((Frame(Hexagon, 5, 5), Backtracker, EnterLeave, Options(Top, 10, 0)), 64392, 83, 91), // 59
    MazeRow((Frame(Ring, 13, 13), Wilson, ToGoal, Options(Cell(12, 8), 0, 0)), 36349, 105, 100), // 60
    MazeRow((Frame(Diamond, 16, 16), Kruskal, Keys(1), Options(Right, 0, 0)), 57457, 146, 144), // 61
    MazeRow((Frame(Leaf, 19, 19), Prim, EnterLeave, Options(Top, 0, 0)), 21468, 134, 119), // 62
    MazeRow((Frame(Star, 17, 17), Kruskal, EnterLeave, Options(Left, 0, 0)), 23897, 108, 100), // 63
    MazeRow((Frame(Moon, 13, 13), Backtracker, EnterLeave, Options(Top, 0, 0)), 34255, 73, 67), // 64
    MazeRow((Frame(Square, 11, 11), Growing, EnterLeave, Options(Top, 0, 0)), 9237, 93, 121), // 65
    MazeRow((Frame(Cross, 14, 14), Wilson, EnterLeave, Options(Top, 0, 0)), 37129, 133, 132), // 66
    MazeRow((Frame(Hex, 17, 13), Prim, EnterLeave, Options(Left, 0, 0)), 48072, 183, 221), // 67
    MazeRow((Frame(Triangle, 15, 8), Kruskal, ToGoal, Options(Cell(7, 14), 0, 0)), 52858, 97, 120), // 68
    MazeRow((Frame(Circle, 8, 8), Kruskal, EnterLeave, Options(Top, 0, 0)), 42242, 148, 187), // 69
    MazeRow((Frame(Leaf, 19, 19), Growing, EnterLeave, Options(Left, 0, 0)), 21742, 116, 119), // 70
    MazeRow((Frame(Hexagon, 6, 6), Wilson, Keys(1), Options(Top, 0, 0)), 11626, 144, 127), // 71
    MazeRow((Frame(Pyramid, 11, 11), Wilson, EnterLeave, Options(Left, 0, 0)), 46051, 112, 121), // 72
    MazeRow((Frame(Cross, 14, 14), Wilson, EnterLeave, Options(Right, 0, 60)), 33654, 123, 132), // 73
    MazeRow((Frame(Moon, 16, 16), Backtracker, EnterLeave, Options(Left, 0, 40)), 3667, 91, 102), // 74
    MazeRow((Frame(Heart, 11, 11), Hunt, EnterLeave, Options(Bottom, 0, 30)), 4571, 71, 78), // 75
    MazeRow((Frame(Ring, 14, 14), Kruskal, EnterLeave, Options(Left, 10, 0)), 10592, 99, 112), // 76
    MazeRow((Frame(Star, 20, 20), Prim, ToGoal, Options(Cell(16, 15), 0, 0)), 8176, 142, 148), // 77
    MazeRow((Frame(Hex, 14, 12), Growing, ToGoal, Options(Cell(11, 13), 0, 0)), 25770, 167, 168), // 78
    MazeRow((Frame(Diamond, 17, 17), Wilson, EnterLeave, Options(Top, 0, 0)), 65262, 150, 145), // 79
    MazeRow((Frame(Hexagon, 6, 6), Wilson, Keys(1), Options(Top, 0, 0)), 16111, 164, 127), // 80
    MazeRow((Frame(Heart, 18, 18), Wilson, EnterLeave, Options(Right, 10, 0)), 10660, 153, 198), // 81
    MazeRow((Frame(Square, 11, 11), Hunt, EnterLeave, Options(Top, 0, 50)), 47015, 112, 121), // 82
    MazeRow((Frame(Triangle, 15, 10), Prim, EnterLeave, Options(Top, 15, 0)), 61842, 128, 150), // 83
    MazeRow((Frame(Circle, 7, 7), Kruskal, EnterLeave, Options(Top, 0, 0)), 36385, 144, 139), // 84
    MazeRow((Frame(Ring, 13, 13), Prim, EnterLeave, Options(Top, 0, 0)), 27105, 112, 100), // 85
    MazeRow((Frame(Diamond, 17, 17), Kruskal, Keys(1), Options(Right, 0, 0)), 27073, 144, 145), // 86
    MazeRow((Frame(Pyramid, 12, 12), Kruskal, ToGoal, Options(Cell(11, 23), 0, 0)), 30156, 129, 144), // 87
    MazeRow((Frame(Moon, 18, 18), Wilson, ToGoal, Options(Cell(17, 11), 0, 0)), 41430, 142, 125), // 88
    MazeRow((Frame(Leaf, 19, 19), Hunt, ToGoal, Options(Cell(15, 7), 0, 0)), 44878, 116, 119), // 89
    MazeRow((Frame(Cross, 19, 19), Prim, ToGoal, Options(Cell(18, 12), 0, 0)), 57335, 179, 217), // 90
    MazeRow((Frame(Star, 18, 18), Growing, EnterLeave, Options(Right, 20, 0)), 34337, 127, 122), // 91
    MazeRow((Frame(Square, 11, 11), Backtracker, ToGoal, Options(Cell(10, 10), 0, 0)), 56871, 113, 121), // 92
    MazeRow((Frame(Triangle, 15, 10), Growing, EnterLeave, Options(Top, 0, 0)), 4113, 135, 150), // 93
    MazeRow((Frame(Pyramid, 13, 13), Wilson, EnterLeave, Options(Left, 0, 0)), 19029, 162, 169), // 94
    MazeRow((Frame(Circle, 9, 9), Prim, Keys(1), Options(Bottom, 0, 0)), 22907, 225, 235), // 95
    MazeRow((Frame(Hexagon, 7, 7), Kruskal, EnterLeave, Options(Top, 0, 0)), 19261, 156, 169), // 96
    MazeRow((Frame(Ring, 16, 16), Growing, Keys(1), Options(Left, 0, 0)), 12585, 154, 156), // 97
    MazeRow((Frame(Hex, 11, 11), Hunt, EnterLeave, Options(Bottom, 10, 0)), 47494, 115, 121), // 98
    MazeRow((Frame(Heart, 17, 17), Wilson, EnterLeave, Options(Right, 10, 0)), 47541, 188, 176), // 99
    MazeRow((Frame(Ring, 17, 17), Wilson, EnterLeave, Options(Top, 15, 0)), 35438, 154, 164), // 100
    MazeRow((Frame(Diamond, 26, 26), Prim, EnterLeave, Options(Left, 0, 30)), 57363, 221, 364), // 101
    MazeRow((Frame(Moon, 19, 19), Wilson, ToGoal, Options(Cell(18, 12), 0, 0)), 31202, 166, 141), // 102
    MazeRow((Frame(Leaf, 20, 20), Wilson, Keys(1), Options(Left, 0, 0)), 51023, 152, 134), // 103
    MazeRow((Frame(Hex, 10, 10), Backtracker, EnterLeave, Options(Top, 0, 0)), 54237, 108, 100), // 104
    MazeRow((Frame(Square, 16, 16), Eller, EnterLeave, Options(Top, 20, 0)), 12416, 193, 256), // 105
    MazeRow((Frame(Hexagon, 10, 10), Prim, EnterLeave, Options(Left, 0, 0)), 21049, 201, 331), // 106
    MazeRow((Frame(Pyramid, 14, 14), Kruskal, ToGoal, Options(Cell(13, 27), 0, 0)), 38380, 156, 196), // 107
    MazeRow((Frame(Cross, 20, 20), Prim, ToGoal, Options(Cell(19, 13), 0, 0)), 60615, 220, 256), // 108
    MazeRow((Frame(Triangle, 15, 10), Hunt, Keys(1), Options(Top, 0, 0)), 16971, 186, 150), // 109
    MazeRow((Frame(Circle, 9, 9), Growing, EnterLeave, Options(Top, 0, 0)), 62307, 187, 235), // 110
    MazeRow((Frame(Leaf, 21, 21), Wilson, Keys(1), Options(Left, 0, 0)), 34866, 208, 155), // 111
    MazeRow((Frame(Star, 24, 24), Wilson, EnterLeave, Options(Bottom, 0, 50)), 21847, 198, 212), // 112
    MazeRow((Frame(Heart, 20, 20), Wilson, EnterLeave, Options(Right, 10, 0)), 65183, 196, 250), // 113
    MazeRow((Frame(Ring, 16, 16), Hunt, EnterLeave, Options(Right, 0, 50)), 22435, 154, 156), // 114
    MazeRow((Frame(Diamond, 21, 21), Growing, EnterLeave, Options(Bottom, 0, 60)), 27612, 166, 221), // 115
    MazeRow((Frame(Hexagon, 9, 9), Wilson, EnterLeave, Options(Top, 0, 0)), 32009, 225, 271), // 116
    MazeRow((Frame(Moon, 22, 22), Kruskal, EnterLeave, Options(Bottom, 15, 0)), 20323, 197, 187), // 117
    MazeRow((Frame(Hex, 15, 15), Wilson, EnterLeave, Options(Top, 0, 0)), 5040, 216, 225), // 118
    MazeRow((Frame(Square, 14, 14), Wilson, EnterLeave, Options(Top, 0, 0)), 36479, 169, 196), // 119
    MazeRow((Frame(Cross, 24, 24), Prim, ToGoal, Options(Cell(23, 15), 0, 0)), 13822, 284, 320), // 120
    MazeRow((Frame(Hexagon, 9, 9), Growing, ToGoal, Options(Cell(18, 14), 0, 0)), 2571, 211, 271), // 121
    MazeRow((Frame(Leaf, 22, 22), Wilson, Keys(1), Options(Left, 0, 0)), 19893, 178, 166), // 122
    MazeRow((Frame(Triangle, 19, 12), Wilson, ToGoal, Options(Cell(11, 18), 0, 0)), 64930, 184, 228), // 123
    MazeRow((Frame(Pyramid, 16, 16), Prim, EnterLeave, Options(Left, 20, 0)), 49622, 174, 256), // 124
    MazeRow((Frame(Heart, 19, 19), Kruskal, EnterLeave, Options(Top, 0, 0)), 60889, 190, 219), // 125
    MazeRow((Frame(Ring, 16, 16), Backtracker, EnterLeave, Options(Top, 0, 30)), 17036, 133, 156), // 126
    MazeRow((Frame(Star, 22, 22), Wilson, EnterLeave, Options(Bottom, 0, 50)), 27747, 181, 180), // 127
    MazeRow((Frame(Cross, 25, 25), Growing, EnterLeave, Options(Top, 10, 0)), 25686, 220, 369), // 128
    MazeRow((Frame(Moon, 26, 26), Prim, EnterLeave, Options(Top, 0, 0)), 65056, 242, 266), // 129
    MazeRow((Frame(Triangle, 19, 12), Wilson, ToGoal, Options(Cell(11, 18), 0, 0)), 55539, 163, 228), // 130
    MazeRow((Frame(Diamond, 23, 23), Hunt, ToGoal, Options(Cell(22, 11), 0, 0)), 26472, 208, 265), // 131
    MazeRow((Frame(Square, 16, 16), Kruskal, Keys(2), Options(Top, 0, 0)), 36399, 243, 256), // 132
    MazeRow((Frame(Hex, 18, 18), Wilson, EnterLeave, Options(Top, 0, 0)), 7478, 259, 324), // 133
    MazeRow((Frame(Circle, 9, 9), Wilson, EnterLeave, Options(Top, 0, 0)), 9677, 167, 235), // 134
    MazeRow((Frame(Pyramid, 15, 15), Growing, EnterLeave, Options(Top, 0, 0)), 52514, 162, 225), // 135
    MazeRow((Frame(Leaf, 25, 25), Kruskal, EnterLeave, Options(Right, 0, 40)), 9253, 227, 210), // 136
    MazeRow((Frame(Hexagon, 8, 8), Hunt, EnterLeave, Options(Right, 15, 0)), 9052, 185, 217), // 137
    MazeRow((Frame(Heart, 24, 24), Prim, Keys(1), Options(Right, 0, 0)), 48057, 301, 362), // 138
    MazeRow((Frame(Star, 28, 28), Wilson, EnterLeave, Options(Bottom, 0, 50)), 10575, 268, 294), // 139
    MazeRow((Frame(Ring, 21, 21), Wilson, EnterLeave, Options(Top, 15, 0)), 54032, 238, 252), // 140
    MazeRow((Frame(Diamond, 25, 25), Wilson, Keys(2), Options(Bottom, 0, 0)), 6313, 314, 313), // 141
    MazeRow((Frame(Triangle, 25, 16), Wilson, ToGoal, Options(Cell(15, 24), 0, 0)), 64124, 313, 400), // 142
    MazeRow((Frame(Circle, 11, 11), Wilson, EnterLeave, Options(Top, 0, 0)), 57332, 245, 331), // 143
    MazeRow((Frame(Cross, 20, 20), Hunt, EnterLeave, Options(Top, 0, 0)), 13134, 201, 256), // 144
    MazeRow((Frame(Moon, 25, 25), Growing, Keys(2), Options(Bottom, 0, 0)), 48093, 301, 237), // 145
    MazeRow((Frame(Square, 21, 21), Prim, EnterLeave, Options(Bottom, 0, 50)), 43276, 233, 441), // 146
    MazeRow((Frame(Hex, 17, 17), Kruskal, EnterLeave, Options(Left, 0, 0)), 26312, 242, 289), // 147
    MazeRow((Frame(Ring, 22, 22), Wilson, EnterLeave, Options(Top, 15, 0)), 56414, 230, 272), // 148
    MazeRow((Frame(Pyramid, 12, 12), Hunt, Keys(1), Options(Left, 0, 0)), 35390, 157, 144), // 149
    MazeRow((Frame(Hexagon, 9, 9), Backtracker, EnterLeave, Options(Top, 0, 0)), 57313, 220, 271), // 150
    MazeRow((Frame(Moon, 25, 25), Hunt, EnterLeave, Options(Top, 0, 20)), 37063, 228, 237), // 151
    MazeRow((Frame(Hex, 18, 14), Prim, ToGoal, Options(Cell(13, 17), 0, 0)), 58939, 212, 252), // 152
    MazeRow((Frame(Leaf, 28, 28), Prim, EnterLeave, Options(Top, 0, 20)), 368, 248, 263), // 153
    MazeRow((Frame(Diamond, 24, 24), Wilson, Keys(2), Options(Bottom, 0, 0)), 48635, 306, 312), // 154
    MazeRow((Frame(Cross, 19, 19), Backtracker, Keys(2), Options(Top, 0, 0)), 55982, 283, 217), // 155
    MazeRow((Frame(Heart, 26, 26), Growing, EnterLeave, Options(Left, 0, 60)), 44837, 235, 424), // 156
    MazeRow((Frame(Star, 33, 33), Kruskal, ToGoal, Options(Cell(27, 25), 0, 0)), 53973, 319, 398), // 157
    MazeRow((Frame(Square, 22, 17), Growing, EnterLeave, Options(Left, 0, 0)), 61214, 311, 374), // 158
    MazeRow((Frame(Triangle, 29, 15), Kruskal, EnterLeave, Options(Right, 20, 0)), 9813, 272, 435), // 159
    MazeRow((Frame(Circle, 10, 10), Wilson, EnterLeave, Options(Top, 0, 0)), 306, 231, 283), // 160
    MazeRow((Frame(Heart, 20, 20), Hunt, EnterLeave, Options(Bottom, 0, 40)), 33870, 213, 250), // 161
    MazeRow((Frame(Hexagon, 11, 11), Wilson, EnterLeave, Options(Top, 0, 0)), 39295, 346, 397), // 162
    MazeRow((Frame(Diamond, 26, 26), Wilson, Keys(2), Options(Bottom, 0, 0)), 34553, 379, 364), // 163
    MazeRow((Frame(Hex, 25, 22), Growing, EnterLeave, Options(Left, 15, 0)), 62204, 311, 550), // 164
    MazeRow((Frame(Ring, 24, 24), Kruskal, EnterLeave, Options(Top, 0, 0)), 5142, 341, 328), // 165
    MazeRow((Frame(Pyramid, 17, 17), Wilson, ToGoal, Options(Cell(16, 32), 0, 0)), 21412, 263, 289), // 166
    MazeRow((Frame(Leaf, 29, 29), Growing, ToGoal, Options(Cell(27, 2), 0, 0)), 16684, 271, 288), // 167
    MazeRow((Frame(Hexagon, 11, 11), Wilson, EnterLeave, Options(Top, 0, 0)), 52149, 303, 397), // 168
    MazeRow((Frame(Star, 38, 38), Prim, EnterLeave, Options(Bottom, 10, 0)), 63214, 337, 526), // 169
    MazeRow((Frame(Cross, 26, 26), Wilson, EnterLeave, Options(Left, 0, 0)), 4159, 344, 420), // 170
    MazeRow((Frame(Pyramid, 20, 20), Wilson, ToGoal, Options(Cell(19, 39), 0, 0)), 56367, 254, 400), // 171
    MazeRow((Frame(Triangle, 27, 18), Prim, EnterLeave, Options(Top, 0, 0)), 48783, 263, 486), // 172
    MazeRow((Frame(Star, 32, 32), Growing, EnterLeave, Options(Top, 0, 0)), 114, 182, 378), // 173
    MazeRow((Frame(Moon, 25, 25), Backtracker, EnterLeave, Options(Left, 0, 0)), 32021, 218, 237), // 174
    MazeRow((Frame(Square, 22, 19), Hunt, ToGoal, Options(Cell(18, 21), 0, 0)), 5093, 326, 418), // 175
    MazeRow((Frame(Circle, 12, 12), Kruskal, Keys(1), Options(Left, 0, 0)), 34124, 389, 379), // 176
    MazeRow((Frame(Cross, 28, 28), Wilson, EnterLeave, Options(Left, 0, 0)), 8043, 287, 460), // 177
    MazeRow((Frame(Ring, 22, 22), Prim, Keys(2), Options(Top, 0, 0)), 63579, 305, 272), // 178
    MazeRow((Frame(Heart, 26, 26), Wilson, EnterLeave, Options(Top, 0, 0)), 13522, 348, 424), // 179
    MazeRow((Frame(Leaf, 34, 34), Hunt, EnterLeave, Options(Top, 20, 0)), 48999, 350, 391), // 180
    MazeRow((Frame(Diamond, 30, 30), Kruskal, EnterLeave, Options(Top, 0, 60)), 6659, 300, 480), // 181
    MazeRow((Frame(Pyramid, 20, 20), Wilson, ToGoal, Options(Cell(19, 39), 0, 0)), 24949, 247, 400), // 182
    MazeRow((Frame(Hex, 20, 20), Hunt, EnterLeave, Options(Top, 0, 0)), 36363, 343, 400), // 183
    MazeRow((Frame(Moon, 36, 36), Wilson, EnterLeave, Options(Left, 20, 0)), 46998, 318, 494), // 184
    MazeRow((Frame(Square, 16, 16), Backtracker, EnterLeave, Options(Right, 10, 0)), 32609, 237, 256), // 185
    MazeRow((Frame(Leaf, 33, 33), Wilson, EnterLeave, Options(Bottom, 0, 20)), 63718, 343, 368), // 186
    MazeRow((Frame(Triangle, 27, 18), Growing, Keys(1), Options(Right, 0, 0)), 44998, 363, 486), // 187
    MazeRow((Frame(Hexagon, 12, 12), Kruskal, EnterLeave, Options(Left, 0, 0)), 30403, 352, 469), // 188
    MazeRow((Frame(Circle, 16, 16), Prim, EnterLeave, Options(Top, 0, 0)), 10465, 381, 763), // 189
    MazeRow((Frame(Moon, 35, 35), Wilson, EnterLeave, Options(Left, 20, 0)), 61360, 387, 476), // 190
    MazeRow((Frame(Heart, 27, 27), Wilson, EnterLeave, Options(Top, 0, 0)), 62592, 317, 458), // 191
    MazeRow((Frame(Ring, 27, 27), Growing, EnterLeave, Options(Bottom, 0, 30)), 10107, 272, 428), // 192
    MazeRow((Frame(Triangle, 25, 16), Hunt, EnterLeave, Options(Top, 0, 0)), 20111, 285, 400), // 193
    MazeRow((Frame(Diamond, 31, 31), Prim, EnterLeave, Options(Left, 0, 0)), 41170, 305, 481), // 194
    MazeRow((Frame(Hex, 24, 21), Wilson, EnterLeave, Options(Left, 0, 0)), 22937, 362, 504), // 195
    MazeRow((Frame(Star, 26, 26), Backtracker, EnterLeave, Options(Top, 0, 50)), 7053, 218, 252), // 196
    MazeRow((Frame(Hexagon, 17, 17), Prim, ToGoal, Options(Cell(34, 26), 0, 0)), 4329, 475, 919), // 197
    MazeRow((Frame(Cross, 28, 28), Kruskal, ToGoal, Options(Cell(27, 18), 0, 0)), 32591, 379, 460), // 198
    MazeRow((Frame(Square, 28, 28), Eller, EnterLeave, Options(Top, 0, 0)), 62627, 391, 784), // 199
    MazeRow((Frame(Circle, 14, 14), Growing, EnterLeave, Options(Left, 0, 0)), 61654, 355, 571), // 200
    MazeRow((Frame(Pyramid, 19, 19), Kruskal, EnterLeave, Options(Top, 10, 0)), 32140, 327, 361), // 201
    MazeRow((Frame(Diamond, 34, 34), Growing, ToGoal, Options(Cell(33, 17), 0, 0)), 37014, 303, 612), // 202
    MazeRow((Frame(Hex, 27, 24), Wilson, EnterLeave, Options(Left, 0, 0)), 15592, 479, 648), // 203
    MazeRow((Frame(Star, 32, 32), Backtracker, EnterLeave, Options(Top, 0, 50)), 17147, 282, 378), // 204
    MazeRow((Frame(Leaf, 33, 33), Wilson, EnterLeave, Options(Bottom, 0, 20)), 50501, 321, 368), // 205
    MazeRow((Frame(Square, 22, 19), Wilson, Keys(2), Options(Right, 0, 0)), 54021, 396, 418), // 206
    MazeRow((Frame(Pyramid, 24, 24), Prim, EnterLeave, Options(Top, 0, 0)), 16101, 366, 576), // 207
    MazeRow((Frame(Moon, 31, 31), Kruskal, EnterLeave, Options(Top, 0, 0)), 17587, 323, 360), // 208
    MazeRow((Frame(Heart, 30, 30), Wilson, EnterLeave, Options(Top, 0, 0)), 59771, 329, 566), // 209
    MazeRow((Frame(Cross, 36, 36), Prim, EnterLeave, Options(Right, 15, 0)), 62970, 340, 720), // 210
    MazeRow((Frame(Triangle, 25, 13), Backtracker, EnterLeave, Options(Left, 0, 0)), 48021, 294, 325), // 211
    MazeRow((Frame(Ring, 24, 24), Hunt, EnterLeave, Options(Left, 0, 0)), 38446, 322, 328), // 212
    MazeRow((Frame(Ring, 24, 24), Backtracker, ToGoal, Options(Cell(23, 14), 0, 0)), 34905, 286, 328), // 213
    MazeRow((Frame(Circle, 15, 15), Hunt, ToGoal, Options(Cell(14, 95), 0, 0)), 40773, 415, 667), // 214
    MazeRow((Frame(Hexagon, 16, 16), Growing, EnterLeave, Options(Bottom, 20, 0)), 22123, 401, 817), // 215
    MazeRow((Frame(Heart, 29, 29), Kruskal, Keys(3), Options(Bottom, 0, 0)), 31272, 446, 524), // 216
    MazeRow((Frame(Cross, 35, 35), Growing, EnterLeave, Options(Top, 0, 0)), 49523, 528, 741), // 217
    MazeRow((Frame(Leaf, 39, 39), Wilson, EnterLeave, Options(Bottom, 0, 20)), 45363, 292, 509), // 218
    MazeRow((Frame(Star, 39, 39), Wilson, ToGoal, Options(Cell(33, 30), 0, 0)), 22031, 444, 564), // 219
    MazeRow((Frame(Pyramid, 25, 25), Growing, Keys(2), Options(Top, 0, 0)), 54893, 571, 625), // 220
    MazeRow((Frame(Moon, 48, 48), Prim, Keys(1), Options(Left, 0, 0)), 29380, 607, 872), // 221
    MazeRow((Frame(Diamond, 28, 28), Hunt, EnterLeave, Options(Left, 10, 0)), 65193, 359, 420), // 222
    MazeRow((Frame(Triangle, 35, 23), Wilson, EnterLeave, Options(Bottom, 10, 0)), 17311, 387, 805), // 223
    MazeRow((Frame(Hexagon, 13, 13), Hunt, EnterLeave, Options(Top, 0, 0)), 48052, 462, 547), // 224
    MazeRow((Frame(Square, 24, 24), Kruskal, EnterLeave, Options(Left, 0, 30)), 60204, 338, 576), // 225
    MazeRow((Frame(Ring, 28, 28), Wilson, EnterLeave, Options(Top, 0, 0)), 44998, 387, 452), // 226
    MazeRow((Frame(Leaf, 41, 41), Kruskal, EnterLeave, Options(Left, 0, 0)), 2220, 393, 573), // 227
    MazeRow((Frame(Star, 37, 37), Wilson, ToGoal, Options(Cell(31, 28), 0, 0)), 51041, 316, 501), // 228
    MazeRow((Frame(Hex, 24, 21), Wilson, EnterLeave, Options(Left, 0, 0)), 40682, 435, 504), // 229
    MazeRow((Frame(Circle, 12, 12), Backtracker, EnterLeave, Options(Top, 15, 0)), 51761, 317, 379), // 230
    MazeRow((Frame(Diamond, 35, 35), Wilson, EnterLeave, Options(Right, 0, 40)), 5412, 339, 613), // 231
    MazeRow((Frame(Triangle, 31, 21), Wilson, EnterLeave, Options(Bottom, 10, 0)), 46953, 386, 651), // 232
    MazeRow((Frame(Heart, 39, 39), Prim, EnterLeave, Options(Top, 0, 40)), 23007, 513, 949), // 233
    MazeRow((Frame(Heart, 37, 37), Growing, EnterLeave, Options(Left, 0, 0)), 20082, 562, 855), // 234
    MazeRow((Frame(Star, 48, 48), Prim, EnterLeave, Options(Top, 0, 0)), 3192, 472, 836), // 235
    MazeRow((Frame(Cross, 26, 26), Hunt, Keys(3), Options(Right, 0, 0)), 14362, 514, 420), // 236
    MazeRow((Frame(Cross, 36, 36), Backtracker, EnterLeave, Options(Left, 0, 20)), 16340, 501, 720), // 237
    MazeRow((Frame(Moon, 33, 33), Hunt, EnterLeave, Options(Top, 0, 30)), 32993, 376, 416), // 238
    MazeRow((Frame(Hex, 27, 27), Kruskal, ToGoal, Options(Cell(26, 26), 0, 0)), 1087, 500, 729), // 239
    MazeRow((Frame(Circle, 15, 15), Wilson, Keys(3), Options(Top, 0, 0)), 13275, 514, 667), // 240
    MazeRow((Frame(Square, 24, 24), Hunt, EnterLeave, Options(Bottom, 15, 0)), 47614, 389, 576), // 241
    MazeRow((Frame(Pyramid, 29, 29), Hunt, EnterLeave, Options(Top, 0, 0)), 1514, 478, 841), // 242
    MazeRow((Frame(Leaf, 45, 45), Prim, ToGoal, Options(Cell(43, 3), 0, 0)), 47522, 474, 688), // 243
    MazeRow((Frame(Ring, 29, 29), Wilson, EnterLeave, Options(Top, 0, 0)), 5594, 405, 488), // 244
    MazeRow((Frame(Circle, 16, 16), Wilson, Keys(3), Options(Top, 0, 0)), 18760, 631, 763), // 245
    MazeRow((Frame(Hexagon, 12, 12), Backtracker, Keys(1), Options(Bottom, 0, 0)), 7019, 495, 469), // 246
    MazeRow((Frame(Diamond, 35, 35), Wilson, EnterLeave, Options(Right, 0, 40)), 35307, 379, 613), // 247
    MazeRow((Frame(Leaf, 47, 47), Growing, EnterLeave, Options(Right, 10, 0)), 45519, 565, 756), // 248
    MazeRow((Frame(Moon, 37, 37), Hunt, EnterLeave, Options(Top, 0, 30)), 65210, 383, 529), // 249
    MazeRow((Frame(Hex, 40, 40), Prim, EnterLeave, Options(Top, 20, 0)), 1902, 610, 1600), // 250
    MazeRow((Frame(Triangle, 31, 21), Kruskal, EnterLeave, Options(Top, 0, 0)), 24510, 400, 651), // 251
    MazeRow((Frame(Ring, 34, 34), Kruskal, Keys(1), Options(Right, 0, 0)), 63834, 546, 664), // 252
    MazeRow((Frame(Heart, 39, 39), Hunt, ToGoal, Options(Cell(37, 19), 0, 0)), 29063, 503, 949), // 253
    MazeRow((Frame(Square, 32, 25), Growing, ToGoal, Options(Cell(24, 31), 0, 0)), 37771, 429, 800), // 254
    MazeRow((Frame(Diamond, 36, 36), Wilson, EnterLeave, Options(Right, 0, 40)), 21206, 488, 684), // 255
    MazeRow((Frame(Hexagon, 15, 15), Wilson, EnterLeave, Options(Left, 0, 0)), 31414, 529, 721), // 256
    MazeRow((Frame(Pyramid, 32, 32), Wilson, EnterLeave, Options(Right, 15, 0)), 5717, 512, 1024), // 257
    MazeRow((Frame(Triangle, 47, 31), Prim, Keys(2), Options(Bottom, 0, 0)), 45656, 691, 1457), // 258
    MazeRow((Frame(Hex, 32, 32), Growing, EnterLeave, Options(Top, 0, 0)), 26027, 516, 1024), // 259
    MazeRow((Frame(Star, 51, 51), Prim, EnterLeave, Options(Top, 0, 0)), 7009, 576, 945), // 260
    MazeRow((Frame(Cross, 40, 40), Wilson, ToGoal, Options(Cell(39, 26), 0, 0)), 20082, 515, 924), // 261
    MazeRow((Frame(Heart, 30, 30), Backtracker, EnterLeave, Options(Left, 20, 0)), 61245, 438, 566), // 262
    MazeRow((Frame(Circle, 16, 16), Kruskal, EnterLeave, Options(Top, 0, 0)), 35244, 489, 763), // 263
    MazeRow((Frame(Square, 26, 26), Hunt, EnterLeave, Options(Bottom, 15, 0)), 11959, 484, 676), // 264
    MazeRow((Frame(Hexagon, 16, 16), Wilson, EnterLeave, Options(Left, 0, 0)), 48061, 494, 817), // 265
    MazeRow((Frame(Leaf, 47, 47), Hunt, EnterLeave, Options(Top, 0, 0)), 55224, 522, 756), // 266
    MazeRow((Frame(Pyramid, 33, 33), Wilson, EnterLeave, Options(Right, 15, 0)), 57188, 493, 1089), // 267
    MazeRow((Frame(Moon, 32, 32), Backtracker, ToGoal, Options(Cell(31, 19), 0, 0)), 44928, 362, 395), // 268
    MazeRow((Frame(Ring, 41, 41), Prim, EnterLeave, Options(Left, 0, 60)), 16438, 507, 956), // 269
    MazeRow((Frame(Star, 51, 51), Hunt, EnterLeave, Options(Right, 0, 30)), 18229, 566, 945), // 270
    MazeRow((Frame(Circle, 21, 21), Growing, ToGoal, Options(Cell(20, 95), 0, 0)), 23629, 621, 1243), // 271
    MazeRow((Frame(Moon, 40, 40), Wilson, EnterLeave, Options(Top, 0, 0)), 61719, 532, 610), // 272
    MazeRow((Frame(Diamond, 39, 39), Kruskal, EnterLeave, Options(Top, 0, 20)), 9993, 527, 761), // 273
    MazeRow((Frame(Triangle, 43, 28), Growing, EnterLeave, Options(Top, 0, 0)), 63361, 623, 1204), // 274
    MazeRow((Frame(Square, 35, 35), Eller, Keys(3), Options(Bottom, 0, 0)), 46427, 802, 1225), // 275
    MazeRow((Frame(Hex, 33, 33), Hunt, Keys(1), Options(Top, 0, 0)), 45897, 841, 1089), // 276
    MazeRow((Frame(Hexagon, 19, 19), Kruskal, ToGoal, Options(Cell(38, 29), 0, 0)), 58492, 702, 1141), // 277
    MazeRow((Frame(Pyramid, 32, 32), Wilson, EnterLeave, Options(Right, 15, 0)), 32286, 584, 1024), // 278
    MazeRow((Frame(Leaf, 40, 40), Backtracker, Keys(2), Options(Right, 0, 0)), 28998, 722, 540), // 279
    MazeRow((Frame(Cross, 36, 36), Wilson, ToGoal, Options(Cell(35, 23), 0, 0)), 26198, 481, 720), // 280
    MazeRow((Frame(Heart, 36, 36), Wilson, Keys(1), Options(Left, 0, 0)), 17899, 707, 816), // 281
    MazeRow((Frame(Cross, 55, 55), Kruskal, EnterLeave, Options(Bottom, 20, 0)), 13355, 599, 1729), // 282
    MazeRow((Frame(Square, 34, 34), Eller, Keys(3), Options(Bottom, 0, 0)), 53254, 1004, 1156), // 283
    MazeRow((Frame(Hexagon, 17, 17), Growing, EnterLeave, Options(Top, 0, 0)), 53265, 616, 919), // 284
    MazeRow((Frame(Moon, 44, 44), Wilson, EnterLeave, Options(Top, 0, 0)), 25064, 590, 743), // 285
    MazeRow((Frame(Ring, 42, 42), Growing, EnterLeave, Options(Bottom, 0, 40)), 7602, 609, 1020), // 286
    MazeRow((Frame(Circle, 22, 22), Growing, ToGoal, Options(Cell(21, 95), 0, 0)), 29817, 642, 1339), // 287
    MazeRow((Frame(Star, 45, 45), Backtracker, EnterLeave, Options(Top, 0, 60)), 26744, 554, 740), // 288
    MazeRow((Frame(Hex, 23, 23), Backtracker, EnterLeave, Options(Top, 0, 0)), 56686, 471, 529), // 289
    MazeRow((Frame(Heart, 42, 42), Wilson, Keys(1), Options(Left, 0, 0)), 36948, 652, 1100), // 290
    MazeRow((Frame(Diamond, 56, 56), Growing, EnterLeave, Options(Top, 15, 0)), 19661, 672, 1624), // 291
    MazeRow((Frame(Star, 44, 44), Backtracker, EnterLeave, Options(Top, 0, 60)), 23945, 516, 706), // 292
    MazeRow((Frame(Triangle, 31, 21), Hunt, EnterLeave, Options(Left, 0, 0)), 55017, 526, 651), // 293
    MazeRow((Frame(Cross, 50, 50), Growing, Keys(1), Options(Bottom, 0, 0)), 35835, 680, 1476), // 294
    MazeRow((Frame(Leaf, 45, 45), Wilson, EnterLeave, Options(Bottom, 0, 30)), 16732, 489, 688), // 295
    MazeRow((Frame(Moon, 47, 47), Kruskal, Keys(2), Options(Top, 0, 0)), 19715, 775, 851), // 296
    MazeRow((Frame(Ring, 41, 41), Hunt, ToGoal, Options(Cell(40, 24), 0, 0)), 9838, 652, 956), // 297
    MazeRow((Frame(Circle, 19, 19), Hunt, EnterLeave, Options(Right, 20, 0)), 47059, 653, 1051), // 298
    MazeRow((Frame(Pyramid, 31, 31), Kruskal, EnterLeave, Options(Top, 0, 0)), 35139, 663, 961), // 299
    MazeRow((Frame(Triangle, 37, 19), Backtracker, ToGoal, Options(Cell(18, 36), 0, 0)), 46322, 526, 703), // 300
    MazeRow((Frame(Diamond, 59, 59), Growing, EnterLeave, Options(Top, 15, 0)), 64232, 629, 1741), // 301
    MazeRow((Frame(Pyramid, 32, 32), Growing, EnterLeave, Options(Top, 0, 0)), 33171, 624, 1024), // 302
    MazeRow((Frame(Leaf, 51, 51), Wilson, EnterLeave, Options(Bottom, 0, 30)), 14913, 646, 874), // 303
    MazeRow((Frame(Star, 65, 65), Wilson, EnterLeave, Options(Top, 20, 0)), 55902, 658, 1545), // 304
    MazeRow((Frame(Hex, 35, 31), Wilson, ToGoal, Options(Cell(30, 34), 0, 0)), 27460, 604, 1085), // 305
    MazeRow((Frame(Square, 38, 38), Wilson, EnterLeave, Options(Top, 0, 60)), 1124, 684, 1444), // 306
    MazeRow((Frame(Hexagon, 22, 22), Growing, EnterLeave, Options(Top, 0, 0)), 57495, 744, 1519), // 307
    MazeRow((Frame(Cross, 42, 42), Growing, Keys(4), Options(Bottom, 0, 0)), 43805, 838, 1088), // 308
    MazeRow((Frame(Heart, 58, 58), Kruskal, EnterLeave, Options(Right, 0, 20)), 19316, 959, 2102), // 309
    MazeRow((Frame(Ring, 35, 35), Backtracker, EnterLeave, Options(Bottom, 10, 0)), 57483, 565, 712), // 310
    MazeRow((Frame(Diamond, 52, 52), Hunt, EnterLeave, Options(Top, 0, 0)), 34988, 864, 1404), // 311
    MazeRow((Frame(Hex, 35, 31), Wilson, ToGoal, Options(Cell(30, 34), 0, 0)), 50067, 698, 1085), // 312
    MazeRow((Frame(Hexagon, 14, 14), Hunt, Keys(1), Options(Left, 0, 0)), 37282, 626, 631), // 313
    MazeRow((Frame(Moon, 60, 60), Prim, EnterLeave, Options(Bottom, 0, 30)), 29767, 840, 1374), // 314
    MazeRow((Frame(Triangle, 37, 24), Wilson, EnterLeave, Options(Top, 0, 0)), 39885, 657, 888), // 315
    MazeRow((Frame(Heart, 45, 45), Hunt, EnterLeave, Options(Top, 10, 0)), 57109, 636, 1262), // 316
    MazeRow((Frame(Circle, 19, 19), Wilson, EnterLeave, Options(Top, 0, 0)), 15099, 554, 1051), // 317
    MazeRow((Frame(Star, 55, 55), Wilson, EnterLeave, Options(Top, 20, 0)), 19712, 682, 1104), // 318
    MazeRow((Frame(Diamond, 36, 36), Backtracker, Keys(2), Options(Top, 0, 0)), 3364, 726, 684), // 319
    MazeRow((Frame(Cross, 42, 42), Hunt, EnterLeave, Options(Top, 0, 50)), 26651, 579, 1088), // 320
    MazeRow((Frame(Square, 36, 32), Kruskal, EnterLeave, Options(Left, 0, 0)), 5680, 764, 1152), // 321
    MazeRow((Frame(Leaf, 54, 54), Kruskal, ToGoal, Options(Cell(51, 4), 0, 0)), 39932, 840, 987), // 322
    MazeRow((Frame(Moon, 56, 56), Growing, EnterLeave, Options(Left, 0, 0)), 25753, 742, 1201), // 323
    MazeRow((Frame(Pyramid, 36, 36), Growing, EnterLeave, Options(Top, 0, 0)), 48365, 642, 1296), // 324
    MazeRow((Frame(Pyramid, 29, 29), Hunt, EnterLeave, Options(Left, 0, 0)), 23409, 702, 841), // 325
    MazeRow((Frame(Hexagon, 14, 14), Backtracker, EnterLeave, Options(Top, 0, 0)), 27311, 534, 631), // 326
    MazeRow((Frame(Hex, 48, 48), Kruskal, EnterLeave, Options(Right, 10, 0)), 53648, 835, 2304), // 327
    MazeRow((Frame(Heart, 40, 40), Backtracker, EnterLeave, Options(Top, 0, 0)), 54538, 709, 1004), // 328
    MazeRow((Frame(Star, 63, 63), Kruskal, EnterLeave, Options(Top, 0, 0)), 10572, 768, 1471), // 329
    MazeRow((Frame(Leaf, 62, 62), Growing, EnterLeave, Options(Top, 0, 0)), 4634, 812, 1293), // 330
    MazeRow((Frame(Ring, 44, 44), Wilson, Keys(4), Options(Bottom, 0, 0)), 30705, 930, 1120), // 331
    MazeRow((Frame(Triangle, 49, 33), Wilson, EnterLeave, Options(Top, 0, 0)), 42088, 833, 1617), // 332
    MazeRow((Frame(Moon, 50, 50), Hunt, ToGoal, Options(Cell(49, 29), 0, 0)), 23287, 694, 963), // 333
    MazeRow((Frame(Circle, 20, 20), Wilson, EnterLeave, Options(Top, 0, 0)), 41924, 757, 1147), // 334
    MazeRow((Frame(Diamond, 51, 51), Wilson, EnterLeave, Options(Left, 0, 0)), 37830, 719, 1301), // 335
    MazeRow((Frame(Triangle, 63, 33), Kruskal, Keys(1), Options(Left, 0, 0)), 42315, 1150, 2079), // 336
    MazeRow((Frame(Hex, 41, 41), Hunt, EnterLeave, Options(Top, 0, 0)), 46493, 1039, 1681), // 337
    MazeRow((Frame(Cross, 35, 35), Backtracker, EnterLeave, Options(Left, 0, 0)), 5959, 623, 741), // 338
    MazeRow((Frame(Ring, 43, 43), Wilson, Keys(4), Options(Bottom, 0, 0)), 43736, 927, 1072), // 339
    MazeRow((Frame(Square, 40, 40), Hunt, EnterLeave, Options(Top, 0, 0)), 32312, 796, 1600), // 340
    MazeRow((Frame(Hexagon, 22, 22), Wilson, ToGoal, Options(Cell(44, 33), 0, 0)), 23253, 890, 1519), // 341
    MazeRow((Frame(Diamond, 52, 52), Wilson, EnterLeave, Options(Left, 0, 0)), 10530, 783, 1404), // 342
    MazeRow((Frame(Leaf, 51, 51), Hunt, Keys(4), Options(Bottom, 0, 0)), 31426, 941, 874), // 343
    MazeRow((Frame(Moon, 49, 49), Backtracker, EnterLeave, Options(Right, 15, 0)), 54069, 669, 913), // 344
    MazeRow((Frame(Hex, 45, 40), Growing, Keys(3), Options(Right, 0, 0)), 63292, 1093, 1800), // 345
    MazeRow((Frame(Cross, 61, 61), Kruskal, EnterLeave, Options(Top, 0, 0)), 30152, 874, 2121), // 346
    MazeRow((Frame(Ring, 44, 44), Kruskal, EnterLeave, Options(Top, 0, 40)), 35283, 791, 1120), // 347
    MazeRow((Frame(Hex, 36, 36), Hunt, EnterLeave, Options(Top, 0, 0)), 34446, 740, 1296), // 348
    MazeRow((Frame(Pyramid, 28, 28), Backtracker, ToGoal, Options(Cell(27, 55), 0, 0)), 47413, 681, 784), // 349
    MazeRow((Frame(Star, 53, 53), Hunt, EnterLeave, Options(Left, 0, 0)), 26186, 698, 1034), // 350
    MazeRow((Frame(Circle, 23, 23), Wilson, EnterLeave, Options(Top, 0, 0)), 56770, 909, 1435), // 351
    MazeRow((Frame(Heart, 39, 39), Backtracker, EnterLeave, Options(Top, 0, 0)), 45207, 720, 949), // 352
    MazeRow((Frame(Square, 40, 40), Hunt, EnterLeave, Options(Top, 0, 0)), 18294, 975, 1600), // 353
    MazeRow((Frame(Leaf, 65, 65), Hunt, Keys(4), Options(Bottom, 0, 0)), 35830, 1465, 1432), // 354
    MazeRow((Frame(Diamond, 40, 40), Hunt, Keys(3), Options(Right, 0, 0)), 11499, 881, 840), // 355
    MazeRow((Frame(Circle, 21, 21), Kruskal, EnterLeave, Options(Left, 0, 0)), 27357, 895, 1243), // 356
    MazeRow((Frame(Triangle, 57, 38), Hunt, ToGoal, Options(Cell(37, 56), 0, 0)), 37908, 926, 2166), // 357
    MazeRow((Frame(Cross, 51, 51), Kruskal, EnterLeave, Options(Top, 0, 0)), 34848, 973, 1577), // 358
    MazeRow((Frame(Moon, 59, 59), Wilson, Keys(3), Options(Right, 0, 0)), 32695, 1045, 1327), // 359
    MazeRow((Frame(Square, 31, 31), Backtracker, Keys(1), Options(Left, 0, 0)), 42873, 919, 961), // 360
    MazeRow((Frame(Star, 63, 63), Hunt, EnterLeave, Options(Left, 0, 0)), 4539, 866, 1471), // 361
    MazeRow((Frame(Hexagon, 23, 23), Wilson, ToGoal, Options(Cell(46, 35), 0, 0)), 30563, 925, 1657), // 362
    MazeRow((Frame(Pyramid, 36, 36), Wilson, EnterLeave, Options(Top, 0, 0)), 39309, 797, 1296), // 363
    MazeRow((Frame(Pyramid, 36, 36), Wilson, EnterLeave, Options(Top, 0, 0)), 30785, 898, 1296), // 364
    MazeRow((Frame(Heart, 35, 35), Backtracker, EnterLeave, Options(Top, 0, 0)), 743, 573, 769), // 365
    MazeRow((Frame(Star, 63, 63), Hunt, EnterLeave, Options(Left, 0, 0)), 28038, 864, 1471), // 366
    MazeRow((Frame(Triangle, 47, 31), Hunt, ToGoal, Options(Cell(30, 46), 0, 0)), 10520, 767, 1457), // 367
    MazeRow((Frame(Leaf, 51, 51), Backtracker, EnterLeave, Options(Top, 0, 30)), 51294, 610, 874), // 368
    MazeRow((Frame(Diamond, 56, 56), Kruskal, ToGoal, Options(Cell(55, 28), 0, 0)), 58704, 891, 1624), // 369
    MazeRow((Frame(Pyramid, 42, 42), Hunt, ToGoal, Options(Cell(41, 83), 0, 0)), 20588, 785, 1764), // 370
    MazeRow((Frame(Diamond, 56, 56), Hunt, Keys(3), Options(Right, 0, 0)), 25382, 1464, 1624), // 371
    MazeRow((Frame(Hex, 47, 47), Hunt, EnterLeave, Options(Top, 0, 0)), 14427, 934, 2209), // 372
    MazeRow((Frame(Square, 41, 41), Wilson, EnterLeave, Options(Top, 0, 20)), 14942, 896, 1681), // 373
    MazeRow((Frame(Heart, 54, 54), Kruskal, EnterLeave, Options(Left, 0, 0)), 40083, 1023, 1826), // 374
    MazeRow((Frame(Moon, 67, 67), Kruskal, EnterLeave, Options(Left, 0, 60)), 12397, 865, 1709), // 375
    MazeRow((Frame(Cross, 57, 57), Kruskal, EnterLeave, Options(Top, 0, 0)), 25391, 929, 1953), // 376
    MazeRow((Frame(Triangle, 47, 31), Hunt, ToGoal, Options(Cell(30, 46), 0, 0)), 51678, 763, 1457), // 377
    MazeRow((Frame(Circle, 22, 22), Hunt, EnterLeave, Options(Top, 0, 0)), 34573, 834, 1339), // 378
    MazeRow((Frame(Hex, 31, 31), Backtracker, EnterLeave, Options(Left, 0, 0)), 37363, 674, 961), // 379
    MazeRow((Frame(Ring, 43, 43), Hunt, EnterLeave, Options(Left, 15, 0)), 40849, 674, 1072), // 380
    MazeRow((Frame(Heart, 50, 50), Wilson, EnterLeave, Options(Bottom, 0, 50)), 9518, 875, 1554), // 381
    MazeRow((Frame(Circle, 27, 27), Hunt, EnterLeave, Options(Top, 0, 0)), 41128, 1099, 2203), // 382
    MazeRow((Frame(Hexagon, 22, 22), Hunt, EnterLeave, Options(Top, 0, 0)), 115, 920, 1519), // 383
    MazeRow((Frame(Ring, 44, 44), Hunt, EnterLeave, Options(Left, 15, 0)), 47809, 727, 1120), // 384
    MazeRow((Frame(Star, 59, 59), Backtracker, ToGoal, Options(Cell(50, 46), 0, 0)), 7222, 861, 1284), // 385
    MazeRow((Frame(Moon, 72, 72), Growing, ToGoal, Options(Cell(71, 41), 0, 0)), 51767, 1125, 1967), // 386
    MazeRow((Frame(Leaf, 65, 65), Wilson, ToGoal, Options(Cell(62, 5), 0, 0)), 21974, 1051, 1432), // 387
    MazeRow((Frame(Pyramid, 42, 42), Kruskal, Keys(4), Options(Bottom, 0, 0)), 13278, 1268, 1764), // 388
    MazeRow((Frame(Pyramid, 63, 63), Hunt, ToGoal, Options(Cell(62, 124), 0, 0)), 46081, 1509, 3969), // 389
    MazeRow((Frame(Diamond, 50, 50), Hunt, Keys(3), Options(Right, 0, 0)), 59487, 1242, 1300), // 390
    MazeRow((Frame(Cross, 63, 63), Hunt, EnterLeave, Options(Top, 0, 60)), 1246, 1282, 2369), // 391
    MazeRow((Frame(Hexagon, 37, 37), Growing, Keys(2), Options(Top, 0, 0)), 11083, 1589, 4219), // 392
    MazeRow((Frame(Leaf, 65, 65), Wilson, ToGoal, Options(Cell(62, 5), 0, 0)), 26558, 859, 1432), // 393
    MazeRow((Frame(Ring, 42, 42), Backtracker, EnterLeave, Options(Top, 0, 0)), 1041, 853, 1020), // 394
    MazeRow((Frame(Triangle, 49, 33), Kruskal, EnterLeave, Options(Top, 0, 0)), 58362, 1006, 1617), // 395
    MazeRow((Frame(Square, 43, 43), Wilson, EnterLeave, Options(Top, 0, 20)), 51823, 988, 1849), // 396
    MazeRow((Frame(Diamond, 47, 47), Hunt, Keys(3), Options(Right, 0, 0)), 21379, 923, 1105), // 397
    MazeRow((Frame(Triangle, 47, 31), Backtracker, EnterLeave, Options(Top, 20, 0)), 42944, 954, 1457), // 398
    MazeRow((Frame(Star, 70, 70), Wilson, EnterLeave, Options(Top, 0, 0)), 30374, 1124, 1804), // 399
    MazeRow((Frame(Moon, 48, 48), Backtracker, EnterLeave, Options(Top, 0, 0)), 55019, 777, 872), // 400
    MazeRow((Frame(Pyramid, 56, 56), Hunt, ToGoal, Options(Cell(55, 111), 0, 0)), 27867, 1136, 3136), // 401
    MazeRow((Frame(Circle, 26, 26), Hunt, EnterLeave, Options(Top, 0, 0)), 44200, 1193, 2011), // 402
    MazeRow((Frame(Moon, 70, 70), Hunt, EnterLeave, Options(Bottom, 20, 0)), 1087, 1190, 1867), // 403
    MazeRow((Frame(Hex, 47, 47), Kruskal, EnterLeave, Options(Top, 0, 0)), 58500, 1229, 2209), // 404
    MazeRow((Frame(Heart, 62, 62), Hunt, EnterLeave, Options(Top, 0, 0)), 27984, 1307, 2412), // 405
    MazeRow((Frame(Heart, 60, 60), Kruskal, EnterLeave, Options(Left, 0, 0)), 13469, 1280, 2252), // 406
    MazeRow((Frame(Star, 73, 73), Wilson, EnterLeave, Options(Top, 0, 0)), 24097, 1172, 1955), // 407
    MazeRow((Frame(Square, 52, 46), Kruskal, ToGoal, Options(Cell(45, 51), 0, 0)), 56395, 1361, 2392), // 408
    MazeRow((Frame(Circle, 22, 22), Backtracker, Keys(4), Options(Bottom, 0, 0)), 31937, 1693, 1339), // 409
    MazeRow((Frame(Cross, 48, 48), Backtracker, ToGoal, Options(Cell(47, 32), 0, 0)), 22073, 1113, 1404), // 410
    MazeRow((Frame(Triangle, 51, 34), Wilson, Keys(2), Options(Top, 0, 0)), 26900, 1294, 1734), // 411
    MazeRow((Frame(Hexagon, 32, 32), Hunt, EnterLeave, Options(Top, 0, 0)), 25430, 1437, 3169), // 412
    MazeRow((Frame(Pyramid, 49, 49), Wilson, Keys(1), Options(Left, 0, 0)), 47628, 1446, 2401), // 413
    MazeRow((Frame(Hex, 55, 55), Kruskal, EnterLeave, Options(Top, 0, 0)), 48936, 1333, 3025), // 414
    MazeRow((Frame(Pyramid, 72, 72), Hunt, EnterLeave, Options(Top, 15, 0)), 22385, 1850, 5184), // 415
    MazeRow((Frame(Star, 67, 67), Backtracker, EnterLeave, Options(Bottom, 15, 0)), 38997, 1078, 1654), // 416
    MazeRow((Frame(Diamond, 60, 60), Wilson, ToGoal, Options(Cell(59, 30), 0, 0)), 30786, 1177, 1860), // 417
    MazeRow((Frame(Moon, 71, 71), Hunt, EnterLeave, Options(Bottom, 20, 0)), 48545, 1174, 1929), // 418
    MazeRow((Frame(Square, 60, 60), Hunt, Keys(2), Options(Top, 0, 0)), 40159, 2033, 3600), // 419
    MazeRow((Frame(Star, 71, 71), Backtracker, EnterLeave, Options(Bottom, 15, 0)), 61969, 1215, 1853), // 420
    MazeRow((Frame(Ring, 56, 56), Wilson, EnterLeave, Options(Right, 0, 20)), 12396, 1157, 1816), // 421
    MazeRow((Frame(Pyramid, 51, 51), Hunt, ToGoal, Options(Cell(50, 100), 0, 0)), 40690, 1206, 2601), // 422
    MazeRow((Frame(Star, 88, 88), Kruskal, Keys(1), Options(Right, 0, 0)), 8508, 1429, 2844), // 423
    MazeRow((Frame(Triangle, 57, 38), Wilson, Keys(2), Options(Top, 0, 0)), 52822, 1530, 2166), // 424
    MazeRow((Frame(Heart, 47, 47), Backtracker, Keys(5), Options(Right, 0, 0)), 37082, 1801, 1373), // 425
    MazeRow((Frame(Moon, 58, 58), Backtracker, EnterLeave, Options(Top, 0, 0)), 38276, 1070, 1283), // 426
    MazeRow((Frame(Circle, 25, 25), Wilson, EnterLeave, Options(Left, 0, 0)), 39461, 1251, 1819), // 427
    MazeRow((Frame(Pyramid, 46, 46), Kruskal, EnterLeave, Options(Top, 0, 0)), 8486, 1376, 2116), // 428
    MazeRow((Frame(Star, 72, 72), Backtracker, EnterLeave, Options(Bottom, 15, 0)), 51244, 1115, 1896), // 429
    MazeRow((Frame(Diamond, 69, 69), Wilson, ToGoal, Options(Cell(68, 34), 0, 0)), 12089, 1408, 2381), // 430
    MazeRow((Frame(Cross, 49, 49), Backtracker, ToGoal, Options(Cell(48, 32), 0, 0)), 54045, 1111, 1377), // 431
    MazeRow((Frame(Square, 47, 47), Backtracker, EnterLeave, Options(Bottom, 0, 20)), 35875, 1312, 2209), // 432
    MazeRow((Frame(Ring, 59, 59), Wilson, EnterLeave, Options(Right, 0, 20)), 7918, 1228, 1984), // 433
    MazeRow((Frame(Cross, 66, 66), Kruskal, Keys(3), Options(Top, 0, 0)), 44414, 1526, 2592), // 434
    MazeRow((Frame(Heart, 62, 62), Hunt, EnterLeave, Options(Top, 0, 0)), 10155, 1189, 2412), // 435
    MazeRow((Frame(Diamond, 58, 58), Backtracker, EnterLeave, Options(Left, 0, 0)), 58636, 1205, 1740), // 436
    MazeRow((Frame(Hex, 39, 39), Backtracker, ToGoal, Options(Cell(38, 38), 0, 0)), 7237, 1163, 1521), // 437
    MazeRow((Frame(Triangle, 65, 43), Kruskal, EnterLeave, Options(Top, 0, 0)), 60575, 1491, 2795), // 438
    MazeRow((Frame(Pyramid, 45, 45), Backtracker, EnterLeave, Options(Left, 10, 0)), 54483, 1439, 2025), // 439
    MazeRow((Frame(Square, 54, 54), Hunt, Keys(4), Options(Top, 0, 0)), 22254, 2307, 2916), // 440
    MazeRow((Frame(Triangle, 43, 29), Backtracker, EnterLeave, Options(Top, 0, 0)), 28956, 1037, 1247), // 441
    MazeRow((Frame(Pyramid, 57, 57), Hunt, EnterLeave, Options(Top, 15, 0)), 40762, 1293, 3249), // 442
    MazeRow((Frame(Ring, 69, 69), Hunt, EnterLeave, Options(Top, 0, 0)), 41455, 1268, 2740), // 443
    MazeRow((Frame(Star, 79, 79), Backtracker, EnterLeave, Options(Bottom, 15, 0)), 20710, 1448, 2275), // 444
    MazeRow((Frame(Circle, 23, 23), Backtracker, EnterLeave, Options(Top, 0, 0)), 6431, 1123, 1435), // 445
    MazeRow((Frame(Ring, 68, 68), Hunt, EnterLeave, Options(Top, 0, 0)), 24785, 1554, 2652), // 446
    MazeRow((Frame(Cross, 61, 61), Hunt, ToGoal, Options(Cell(60, 40), 0, 0)), 19191, 1170, 2121), // 447
    MazeRow((Frame(Moon, 59, 59), Backtracker, EnterLeave, Options(Top, 0, 0)), 5953, 1124, 1327), // 448
    MazeRow((Frame(Pyramid, 53, 53), Wilson, Keys(2), Options(Left, 0, 0)), 51062, 1766, 2809), // 449
    MazeRow((Frame(Square, 42, 42), Backtracker, EnterLeave, Options(Bottom, 0, 20)), 13766, 1231, 1764), // 450
    MazeRow((Frame(Hex, 66, 58), Hunt, ToGoal, Options(Cell(57, 65), 0, 0)), 36891, 1739, 3828), // 451
    MazeRow((Frame(Hexagon, 22, 22), Backtracker, ToGoal, Options(Cell(44, 33), 0, 0)), 41164, 970, 1519), // 452
    MazeRow((Frame(Leaf, 82, 82), Backtracker, EnterLeave, Options(Top, 0, 40)), 39785, 1334, 2265), // 453
    MazeRow((Frame(Heart, 47, 47), Backtracker, Keys(5), Options(Right, 0, 0)), 3612, 1558, 1373), // 454
    MazeRow((Frame(Ring, 52, 52), Backtracker, Keys(2), Options(Top, 0, 0)), 17993, 1743, 1552), // 455
    MazeRow((Frame(Pyramid, 59, 59), Wilson, Keys(2), Options(Left, 0, 0)), 52, 1855, 3481), // 456
    MazeRow((Frame(Hex, 43, 38), Hunt, EnterLeave, Options(Left, 0, 0)), 24455, 1259, 1634), // 457
    MazeRow((Frame(Moon, 87, 87), Hunt, EnterLeave, Options(Top, 0, 0)), 48772, 1723, 2894), // 458
    MazeRow((Frame(Cross, 63, 63), Backtracker, EnterLeave, Options(Right, 20, 0)), 18342, 1207, 2369), // 459
    MazeRow((Frame(Triangle, 49, 32), Backtracker, EnterLeave, Options(Top, 0, 0)), 23394, 1132, 1568), // 460
    MazeRow((Frame(Hex, 42, 42), Backtracker, ToGoal, Options(Cell(41, 41), 0, 0)), 20175, 1386, 1764), // 461
    MazeRow((Frame(Hexagon, 25, 25), Backtracker, ToGoal, Options(Cell(50, 38), 0, 0)), 44218, 1165, 1951), // 462
    MazeRow((Frame(Star, 80, 80), Backtracker, EnterLeave, Options(Bottom, 15, 0)), 19720, 1561, 2340), // 463
    MazeRow((Frame(Leaf, 84, 84), Backtracker, EnterLeave, Options(Top, 0, 40)), 22773, 1502, 2393), // 464
    MazeRow((Frame(Pyramid, 40, 40), Backtracker, EnterLeave, Options(Top, 0, 0)), 46866, 1383, 1600), // 465
    MazeRow((Frame(Hex, 65, 57), Hunt, ToGoal, Options(Cell(56, 64), 0, 0)), 7569, 1663, 3705), // 466
    MazeRow((Frame(Star, 69, 69), Backtracker, EnterLeave, Options(Top, 0, 0)), 50791, 1413, 1742), // 467
    MazeRow((Frame(Cross, 63, 63), Backtracker, EnterLeave, Options(Right, 20, 0)), 56363, 1375, 2369), // 468
    MazeRow((Frame(Pyramid, 84, 84), Hunt, EnterLeave, Options(Top, 15, 0)), 58093, 1993, 7056), // 469
    MazeRow((Frame(Ring, 65, 65), Wilson, EnterLeave, Options(Left, 0, 0)), 23311, 1503, 2428), // 470
    MazeRow((Frame(Ring, 62, 62), Backtracker, EnterLeave, Options(Left, 0, 30)), 24634, 1283, 2212), // 471
    MazeRow((Frame(Ring, 52, 52), Backtracker, Keys(2), Options(Top, 0, 0)), 54473, 1497, 1552), // 472
    MazeRow((Frame(Triangle, 75, 50), Hunt, EnterLeave, Options(Top, 0, 0)), 46331, 1670, 3750), // 473
    MazeRow((Frame(Hex, 52, 52), Wilson, Keys(3), Options(Top, 0, 0)), 65093, 1878, 2704), // 474
    MazeRow((Frame(Square, 52, 52), Backtracker, EnterLeave, Options(Bottom, 0, 30)), 8886, 1611, 2704), // 475
    MazeRow((Frame(Star, 73, 73), Backtracker, EnterLeave, Options(Top, 0, 0)), 30026, 1404, 1955), // 476
    MazeRow((Frame(Pyramid, 50, 50), Kruskal, EnterLeave, Options(Top, 0, 0)), 40539, 1423, 2500), // 477
    MazeRow((Frame(Circle, 26, 26), Backtracker, EnterLeave, Options(Top, 0, 0)), 8726, 1496, 2011), // 478
    MazeRow((Frame(Triangle, 53, 35), Hunt, Keys(4), Options(Left, 0, 0)), 65472, 1677, 1855), // 479
    MazeRow((Frame(Triangle, 53, 35), Backtracker, EnterLeave, Options(Top, 0, 0)), 12216, 1547, 1855), // 480
    MazeRow((Frame(Triangle, 51, 34), Backtracker, EnterLeave, Options(Top, 0, 0)), 43957, 1437, 1734), // 481
    MazeRow((Frame(Triangle, 73, 48), Hunt, EnterLeave, Options(Top, 0, 0)), 22208, 1599, 3504), // 482
    MazeRow((Frame(Diamond, 60, 60), Backtracker, EnterLeave, Options(Left, 0, 0)), 39292, 1432, 1860), // 483
    MazeRow((Frame(Diamond, 65, 65), Backtracker, ToGoal, Options(Cell(64, 32), 0, 0)), 24883, 1737, 2113), // 484
    MazeRow((Frame(Circle, 48, 48), Hunt, EnterLeave, Options(Top, 0, 0)), 43548, 1986, 6619), // 485
    MazeRow((Frame(Ring, 66, 66), Backtracker, EnterLeave, Options(Left, 0, 30)), 22819, 1374, 2508), // 486
    MazeRow((Frame(Ring, 61, 61), Backtracker, Keys(2), Options(Top, 0, 0)), 49717, 2204, 2140), // 487
    MazeRow((Frame(Square, 51, 51), Backtracker, EnterLeave, Options(Bottom, 0, 30)), 36298, 1575, 2601), // 488
    MazeRow((Frame(Leaf, 69, 69), Backtracker, ToGoal, Options(Cell(66, 5), 0, 0)), 63675, 1296, 1615), // 489
    MazeRow((Frame(Cross, 64, 64), Backtracker, EnterLeave, Options(Right, 20, 0)), 34874, 1465, 2496), // 490
    MazeRow((Frame(Circle, 26, 26), Backtracker, EnterLeave, Options(Top, 0, 0)), 60033, 1430, 2011), // 491
    MazeRow((Frame(Hexagon, 24, 24), Backtracker, ToGoal, Options(Cell(48, 36), 0, 0)), 41816, 1453, 1801), // 492
    MazeRow((Frame(Hex, 83, 73), Hunt, ToGoal, Options(Cell(72, 82), 0, 0)), 47902, 2475, 6059), // 493
    MazeRow((Frame(Hexagon, 26, 26), Backtracker, ToGoal, Options(Cell(52, 39), 0, 0)), 64448, 1634, 2107), // 494
    MazeRow((Frame(Heart, 77, 77), Hunt, Keys(3), Options(Bottom, 0, 0)), 51888, 2672, 3692), // 495
    MazeRow((Frame(Circle, 26, 26), Backtracker, EnterLeave, Options(Left, 0, 0)), 56357, 1647, 2011), // 496
    MazeRow((Frame(Circle, 30, 30), Backtracker, EnterLeave, Options(Top, 0, 0)), 10558, 1780, 2779), // 497
    MazeRow((Frame(Diamond, 68, 68), Backtracker, EnterLeave, Options(Left, 0, 0)), 47073, 1736, 2380), // 498
    MazeRow((Frame(Triangle, 67, 44), Wilson, EnterLeave, Options(Top, 0, 0)), 59274, 1741, 2948), // 499
    MazeRow((Frame(Pyramid, 45, 45), Backtracker, EnterLeave, Options(Top, 0, 0)), 24789, 1710, 2025), // 500
];
