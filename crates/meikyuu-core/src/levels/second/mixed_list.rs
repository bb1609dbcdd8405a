// Written by `cargo xtask levels`. Do not edit: a level keeps its number and recipe.

use super::rows::{Board, MixedRow, Options, Start::*};
use crate::{Algorithm::*, Difficulty::*, Shape::*};

pub(crate) const MIXED: &[MixedRow] = &[
    MixedRow((Board(Ring, 11, 11), Easy, 1), (Board(Square, 5, 5), Eller, Options(Cell(5, 5), 0, 0)), 383, 52), // 1
    MixedRow((Board(Ring, 11, 11), Easy, 1), (Board(Circle, 3, 3), Prim, Options(Cell(3, 12), 0, 0)), 6313, 53), // 2
    MixedRow((Board(Square, 5, 5), Easy, 1), (Board(Heart, 11, 11), Hunt, Options(Cell(11, 6), 0, 0)), 24230, 55), // 3
    MixedRow((Board(Ring, 11, 11), Easy, 1), (Board(Hexagon, 3, 3), Kruskal, Options(Cell(7, 6), 0, 0)), 5071, 60), // 4
    MixedRow((Board(Cross, 10, 10), Easy, 1), (Board(Circle, 4, 4), Growing, Options(Cell(4, 24), 0, 0)), 30559, 62), // 5
    MixedRow((Board(Square, 6, 6), Medium, 1), (Board(Heart, 11, 11), Prim, Options(Cell(11, 6), 0, 0)), 52754, 69), // 6
    MixedRow((Board(Square, 7, 7), Easy, 1), (Board(Heart, 11, 11), Kruskal, Options(Cell(11, 6), 0, 0)), 7910, 69), // 7
    MixedRow((Board(Diamond, 7, 7), Medium, 1), (Board(Leaf, 19, 19), Wilson, Options(Cell(16, 8), 0, 0)), 21130, 77), // 8
    MixedRow((Board(Cross, 9, 9), Medium, 1), (Board(Ring, 11, 11), Wilson, Options(Cell(11, 8), 0, 0)), 40296, 79), // 9
    MixedRow((Board(Square, 8, 8), Medium, 1), (Board(Ring, 11, 11), Growing, Options(Cell(11, 8), 0, 0)), 12439, 79), // 10
    MixedRow((Board(Heart, 11, 11), Easy, 2), (Board(Diamond, 10, 10), Prim, Options(Cell(10, 6), 0, 0)), 9369, 85), // 11
    MixedRow((Board(Diamond, 12, 12), Easy, 1), (Board(Cross, 12, 12), Prim, Options(Cell(12, 8), 0, 0)), 42211, 89), // 12
    MixedRow((Board(Star, 17, 17), Easy, 1), (Board(Moon, 14, 14), Wilson, Options(Cell(14, 10), 0, 0)), 15421, 92), // 13
    MixedRow((Board(Ring, 13, 13), Medium, 1), (Board(Square, 10, 10), Eller, Options(Cell(10, 10), 0, 0)), 37114, 97), // 14
    MixedRow((Board(Square, 10, 10), Easy, 2), (Board(Hex, 10, 10), Backtracker, Options(Cell(10, 10), 0, 0)), 10661, 107), // 15
    MixedRow((Board(Diamond, 13, 13), Medium, 2), (Board(Triangle, 13, 8), Hunt, Options(Cell(8, 13), 0, 0)), 4296, 109), // 16
    MixedRow((Board(Moon, 16, 16), Medium, 1), (Board(Hexagon, 6, 6), Prim, Options(Cell(13, 10), 0, 0)), 48422, 119), // 17
    MixedRow((Board(Cross, 16, 16), Easy, 1), (Board(Circle, 6, 6), Growing, Options(Cell(6, 24), 0, 0)), 1290, 120), // 18
    MixedRow((Board(Square, 11, 11), Easy, 2), (Board(Pyramid, 11, 11), Kruskal, Options(Cell(11, 21), 0, 0)), 26093, 130), // 19
    MixedRow((Board(Heart, 14, 14), Medium, 2), (Board(Heart, 14, 14), Wilson, Options(Cell(13, 8), 0, 0)), 31940, 130), // 20
    MixedRow((Board(Diamond, 17, 17), Medium, 1), (Board(Leaf, 19, 19), Wilson, Options(Cell(16, 8), 0, 40)), 28011, 134), // 21
    MixedRow((Board(Star, 20, 20), Medium, 1), (Board(Star, 20, 20), Backtracker, Options(Cell(17, 16), 15, 0)), 18565, 141), // 22
    MixedRow((Board(Ring, 16, 16), Medium, 2), (Board(Ring, 16, 16), Hunt, Options(Cell(16, 11), 0, 0)), 7032, 155), // 23
    MixedRow((Board(Square, 13, 13), Medium, 2), (Board(Diamond, 17, 17), Growing, Options(Cell(17, 9), 0, 40)), 30948, 160), // 24
    MixedRow((Board(Cross, 18, 18), Medium, 1), (Board(Moon, 18, 18), Kruskal, Options(Cell(18, 12), 0, 0)), 60186, 167), // 25
    MixedRow((Board(Diamond, 18, 18), Medium, 1), (Board(Cross, 18, 18), Prim, Options(Cell(18, 12), 0, 0)), 63166, 173), // 26
    MixedRow((Board(Moon, 20, 20), Medium, 2), (Board(Square, 15, 15), Wilson, Options(Cell(15, 15), 15, 0)), 48924, 173), // 27
    MixedRow((Board(Ring, 18, 18), Medium, 3), (Board(Hex, 14, 14), Wilson, Options(Cell(14, 14), 0, 0)), 1726, 187), // 28
    MixedRow((Board(Heart, 18, 18), Medium, 3), (Board(Triangle, 17, 11), Backtracker, Options(Cell(11, 17), 0, 0)), 63211, 198), // 29
    MixedRow((Board(Leaf, 19, 19), Hard, 3), (Board(Circle, 8, 8), Hunt, Options(Cell(8, 48), 0, 0)), 13802, 208), // 30
    MixedRow((Board(Ring, 20, 20), Hard, 1), (Board(Pyramid, 15, 15), Prim, Options(Cell(15, 29), 15, 0)), 44056, 218), // 31
    MixedRow((Board(Star, 22, 22), Medium, 1), (Board(Hexagon, 9, 9), Growing, Options(Cell(19, 15), 0, 0)), 10400, 226), // 32
    MixedRow((Board(Square, 17, 17), Medium, 2), (Board(Heart, 22, 22), Kruskal, Options(Cell(21, 12), 0, 0)), 16691, 238), // 33
    MixedRow((Board(Diamond, 21, 21), Hard, 2), (Board(Leaf, 21, 21), Wilson, Options(Cell(20, 3), 0, 40)), 40637, 248), // 34
    MixedRow((Board(Leaf, 24, 24), Hard, 3), (Board(Star, 24, 24), Wilson, Options(Cell(21, 19), 0, 0)), 49421, 260), // 35
    MixedRow((Board(Moon, 21, 21), Hard, 3), (Board(Ring, 21, 21), Backtracker, Options(Cell(21, 14), 0, 0)), 25030, 271), // 36
    MixedRow((Board(Square, 19, 19), Medium, 1), (Board(Diamond, 25, 25), Hunt, Options(Cell(25, 13), 15, 0)), 4953, 276), // 37
    MixedRow((Board(Heart, 21, 21), Hard, 1), (Board(Cross, 21, 21), Growing, Options(Cell(21, 14), 0, 0)), 41881, 279), // 38
    MixedRow((Board(Leaf, 30, 30), Medium, 2), (Board(Moon, 30, 30), Prim, Options(Cell(30, 19), 0, 40)), 4329, 289), // 39
    MixedRow((Board(Ring, 26, 26), Medium, 1), (Board(Hex, 20, 20), Wilson, Options(Cell(20, 20), 0, 0)), 53511, 315), // 40
    MixedRow((Board(Star, 25, 25), Hard, 2), (Board(Square, 19, 19), Kruskal, Options(Cell(19, 19), 0, 0)), 18498, 322), // 41
    MixedRow((Board(Square, 21, 21), Medium, 4), (Board(Triangle, 25, 16), Wilson, Options(Cell(16, 25), 0, 0)), 3774, 325), // 42
    MixedRow((Board(Diamond, 28, 28), Medium, 2), (Board(Circle, 12, 12), Backtracker, Options(Cell(12, 48), 0, 0)), 20119, 351), // 43
    MixedRow((Board(Cross, 25, 25), Hard, 2), (Board(Hexagon, 10, 10), Hunt, Options(Cell(21, 16), 0, 0)), 41276, 381), // 44
    MixedRow((Board(Moon, 32, 32), Medium, 3), (Board(Pyramid, 24, 24), Growing, Options(Cell(24, 48), 0, 0)), 41702, 392), // 45
    MixedRow((Board(Heart, 32, 32), Medium, 4), (Board(Leaf, 32, 32), Kruskal, Options(Cell(31, 3), 15, 0)), 12943, 400), // 46
    MixedRow((Board(Square, 20, 20), Hard, 3), (Board(Heart, 26, 26), Prim, Options(Cell(24, 15), 0, 0)), 1880, 413), // 47
    MixedRow((Board(Diamond, 34, 34), Medium, 3), (Board(Star, 34, 34), Kruskal, Options(Cell(29, 27), 0, 0)), 10093, 422), // 48
    MixedRow((Board(Cross, 28, 28), Hard, 3), (Board(Ring, 28, 28), Wilson, Options(Cell(28, 18), 15, 0)), 35045, 453), // 49
    MixedRow((Board(Ring, 28, 28), Hard, 1), (Board(Diamond, 28, 28), Backtracker, Options(Cell(28, 15), 0, 0)), 44825, 464), // 50
    MixedRow((Board(Square, 26, 26), Medium, 2), (Board(Cross, 34, 34), Hunt, Options(Cell(34, 23), 0, 0)), 21016, 505), // 51
    MixedRow((Board(Diamond, 33, 33), Hard, 2), (Board(Moon, 33, 33), Growing, Options(Cell(33, 21), 15, 0)), 5251, 511), // 52
    MixedRow((Board(Cross, 34, 34), Hard, 3), (Board(Square, 26, 26), Prim, Options(Cell(26, 26), 0, 0)), 33767, 513), // 53
    MixedRow((Board(Moon, 36, 36), Hard, 3), (Board(Hex, 27, 27), Kruskal, Options(Cell(27, 27), 0, 0)), 63297, 563), // 54
    MixedRow((Board(Square, 27, 27), Hard, 3), (Board(Circle, 15, 15), Wilson, Options(Cell(15, 96), 0, 0)), 33396, 580), // 55
    MixedRow((Board(Square, 25, 25), Hard, 4), (Board(Triangle, 31, 20), Wilson, Options(Cell(20, 31), 0, 0)), 36592, 587), // 56
    MixedRow((Board(Heart, 33, 33), Hard, 2), (Board(Hexagon, 14, 14), Wilson, Options(Cell(29, 22), 0, 0)), 20803, 601), // 57
    MixedRow((Board(Ring, 37, 37), Hard, 5), (Board(Heart, 37, 37), Growing, Options(Cell(36, 19), 0, 40)), 46588, 640), // 58
    MixedRow((Board(Star, 42, 42), Hard, 4), (Board(Pyramid, 32, 32), Hunt, Options(Cell(32, 64), 0, 0)), 11412, 649), // 59
    MixedRow((Board(Square, 31, 31), Hard, 5), (Board(Leaf, 41, 41), Prim, Options(Cell(40, 4), 0, 0)), 12570, 680), // 60
];
