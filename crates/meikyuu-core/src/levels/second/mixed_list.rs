// Written by `cargo xtask levels`. Do not edit: a level keeps its number and recipe.

use super::rows::{Frame, MixedRow, Options, Start::*};
use crate::{Algorithm::*, Difficulty::*, Shape::*};

pub(crate) const MIXED: &[MixedRow] = &[
    MixedRow((Frame(Ring, 11, 11), Easy, 1), (Frame(Square, 5, 5), Eller, Options(Cell(4, 4), 0, 0)), 383, 52), // 1
    MixedRow((Frame(Ring, 11, 11), Easy, 1), (Frame(Circle, 3, 3), Prim, Options(Cell(2, 11), 0, 0)), 6313, 53), // 2
    MixedRow((Frame(Square, 5, 5), Easy, 1), (Frame(Heart, 11, 11), Hunt, Options(Cell(10, 5), 0, 0)), 24230, 55), // 3
    MixedRow((Frame(Ring, 11, 11), Easy, 1), (Frame(Hexagon, 3, 3), Kruskal, Options(Cell(6, 5), 0, 0)), 5071, 60), // 4
    MixedRow((Frame(Cross, 10, 10), Easy, 1), (Frame(Circle, 4, 4), Growing, Options(Cell(3, 23), 0, 0)), 30559, 62), // 5
    MixedRow((Frame(Square, 6, 6), Medium, 1), (Frame(Heart, 11, 11), Prim, Options(Cell(10, 5), 0, 0)), 52754, 69), // 6
    MixedRow((Frame(Square, 7, 7), Easy, 1), (Frame(Heart, 11, 11), Kruskal, Options(Cell(10, 5), 0, 0)), 7910, 69), // 7
    MixedRow((Frame(Diamond, 7, 7), Medium, 1), (Frame(Leaf, 19, 19), Wilson, Options(Cell(15, 7), 0, 0)), 21130, 77), // 8
    MixedRow((Frame(Cross, 9, 9), Medium, 1), (Frame(Ring, 11, 11), Wilson, Options(Cell(10, 7), 0, 0)), 40296, 79), // 9
    MixedRow((Frame(Square, 8, 8), Medium, 1), (Frame(Ring, 11, 11), Growing, Options(Cell(10, 7), 0, 0)), 12439, 79), // 10
    MixedRow((Frame(Heart, 11, 11), Easy, 2), (Frame(Diamond, 10, 10), Prim, Options(Cell(9, 5), 0, 0)), 9369, 85), // 11
    MixedRow((Frame(Diamond, 12, 12), Easy, 1), (Frame(Cross, 12, 12), Prim, Options(Cell(11, 7), 0, 0)), 42211, 89), // 12
    MixedRow((Frame(Star, 17, 17), Easy, 1), (Frame(Moon, 14, 14), Wilson, Options(Cell(13, 9), 0, 0)), 15421, 92), // 13
    MixedRow((Frame(Ring, 13, 13), Medium, 1), (Frame(Square, 10, 10), Eller, Options(Cell(9, 9), 0, 0)), 37114, 97), // 14
    MixedRow((Frame(Square, 10, 10), Easy, 2), (Frame(Hex, 10, 10), Backtracker, Options(Cell(9, 9), 0, 0)), 10661, 107), // 15
    MixedRow((Frame(Diamond, 13, 13), Medium, 2), (Frame(Triangle, 13, 8), Hunt, Options(Cell(7, 12), 0, 0)), 4296, 109), // 16
    MixedRow((Frame(Moon, 16, 16), Medium, 1), (Frame(Hexagon, 6, 6), Prim, Options(Cell(12, 9), 0, 0)), 48422, 119), // 17
    MixedRow((Frame(Cross, 16, 16), Easy, 1), (Frame(Circle, 6, 6), Growing, Options(Cell(5, 23), 0, 0)), 1290, 120), // 18
    MixedRow((Frame(Square, 11, 11), Easy, 2), (Frame(Pyramid, 11, 11), Kruskal, Options(Cell(10, 20), 0, 0)), 26093, 130), // 19
    MixedRow((Frame(Heart, 14, 14), Medium, 2), (Frame(Heart, 14, 14), Wilson, Options(Cell(12, 7), 0, 0)), 31940, 130), // 20
    MixedRow((Frame(Diamond, 17, 17), Medium, 1), (Frame(Leaf, 19, 19), Wilson, Options(Cell(15, 7), 0, 40)), 28011, 134), // 21
    MixedRow((Frame(Star, 20, 20), Medium, 1), (Frame(Star, 20, 20), Backtracker, Options(Cell(16, 15), 15, 0)), 18565, 141), // 22
    MixedRow((Frame(Ring, 16, 16), Medium, 2), (Frame(Ring, 16, 16), Hunt, Options(Cell(15, 10), 0, 0)), 7032, 155), // 23
    MixedRow((Frame(Square, 13, 13), Medium, 2), (Frame(Diamond, 17, 17), Growing, Options(Cell(16, 8), 0, 40)), 30948, 160), // 24
    MixedRow((Frame(Cross, 18, 18), Medium, 1), (Frame(Moon, 18, 18), Kruskal, Options(Cell(17, 11), 0, 0)), 60186, 167), // 25
    MixedRow((Frame(Diamond, 18, 18), Medium, 1), (Frame(Cross, 18, 18), Prim, Options(Cell(17, 11), 0, 0)), 63166, 173), // 26
    MixedRow((Frame(Moon, 20, 20), Medium, 2), (Frame(Square, 15, 15), Wilson, Options(Cell(14, 14), 15, 0)), 48924, 173), // 27
    MixedRow((Frame(Ring, 18, 18), Medium, 3), (Frame(Hex, 14, 14), Wilson, Options(Cell(13, 13), 0, 0)), 1726, 187), // 28
    MixedRow((Frame(Heart, 18, 18), Medium, 3), (Frame(Triangle, 17, 11), Backtracker, Options(Cell(10, 16), 0, 0)), 63211, 198), // 29
    MixedRow((Frame(Leaf, 19, 19), Hard, 3), (Frame(Circle, 8, 8), Hunt, Options(Cell(7, 47), 0, 0)), 13802, 208), // 30
    MixedRow((Frame(Ring, 20, 20), Hard, 1), (Frame(Pyramid, 15, 15), Prim, Options(Cell(14, 28), 15, 0)), 44056, 218), // 31
    MixedRow((Frame(Star, 22, 22), Medium, 1), (Frame(Hexagon, 9, 9), Growing, Options(Cell(18, 14), 0, 0)), 10400, 226), // 32
    MixedRow((Frame(Square, 17, 17), Medium, 2), (Frame(Heart, 22, 22), Kruskal, Options(Cell(20, 11), 0, 0)), 16691, 238), // 33
    MixedRow((Frame(Diamond, 21, 21), Hard, 2), (Frame(Leaf, 21, 21), Wilson, Options(Cell(19, 2), 0, 40)), 40637, 248), // 34
    MixedRow((Frame(Leaf, 24, 24), Hard, 3), (Frame(Star, 24, 24), Wilson, Options(Cell(20, 18), 0, 0)), 49421, 260), // 35
    MixedRow((Frame(Moon, 21, 21), Hard, 3), (Frame(Ring, 21, 21), Backtracker, Options(Cell(20, 13), 0, 0)), 25030, 271), // 36
    MixedRow((Frame(Square, 19, 19), Medium, 1), (Frame(Diamond, 25, 25), Hunt, Options(Cell(24, 12), 15, 0)), 4953, 276), // 37
    MixedRow((Frame(Heart, 21, 21), Hard, 1), (Frame(Cross, 21, 21), Growing, Options(Cell(20, 13), 0, 0)), 41881, 279), // 38
    MixedRow((Frame(Leaf, 30, 30), Medium, 2), (Frame(Moon, 30, 30), Prim, Options(Cell(29, 18), 0, 40)), 4329, 289), // 39
    MixedRow((Frame(Ring, 26, 26), Medium, 1), (Frame(Hex, 20, 20), Wilson, Options(Cell(19, 19), 0, 0)), 53511, 315), // 40
    MixedRow((Frame(Star, 25, 25), Hard, 2), (Frame(Square, 19, 19), Kruskal, Options(Cell(18, 18), 0, 0)), 18498, 322), // 41
    MixedRow((Frame(Square, 21, 21), Medium, 4), (Frame(Triangle, 25, 16), Wilson, Options(Cell(15, 24), 0, 0)), 3774, 325), // 42
    MixedRow((Frame(Diamond, 28, 28), Medium, 2), (Frame(Circle, 12, 12), Backtracker, Options(Cell(11, 47), 0, 0)), 20119, 351), // 43
    MixedRow((Frame(Cross, 25, 25), Hard, 2), (Frame(Hexagon, 10, 10), Hunt, Options(Cell(20, 15), 0, 0)), 41276, 381), // 44
    MixedRow((Frame(Moon, 32, 32), Medium, 3), (Frame(Pyramid, 24, 24), Growing, Options(Cell(23, 47), 0, 0)), 41702, 392), // 45
    MixedRow((Frame(Heart, 32, 32), Medium, 4), (Frame(Leaf, 32, 32), Kruskal, Options(Cell(30, 2), 15, 0)), 12943, 400), // 46
    MixedRow((Frame(Square, 20, 20), Hard, 3), (Frame(Heart, 26, 26), Prim, Options(Cell(23, 14), 0, 0)), 1880, 413), // 47
    MixedRow((Frame(Diamond, 34, 34), Medium, 3), (Frame(Star, 34, 34), Kruskal, Options(Cell(28, 26), 0, 0)), 10093, 422), // 48
    MixedRow((Frame(Cross, 28, 28), Hard, 3), (Frame(Ring, 28, 28), Wilson, Options(Cell(27, 17), 15, 0)), 35045, 453), // 49
    MixedRow((Frame(Ring, 28, 28), Hard, 1), (Frame(Diamond, 28, 28), Backtracker, Options(Cell(27, 14), 0, 0)), 44825, 464), // 50
    MixedRow((Frame(Square, 26, 26), Medium, 2), (Frame(Cross, 34, 34), Hunt, Options(Cell(33, 22), 0, 0)), 21016, 505), // 51
    MixedRow((Frame(Diamond, 33, 33), Hard, 2), (Frame(Moon, 33, 33), Growing, Options(Cell(32, 20), 15, 0)), 5251, 511), // 52
    MixedRow((Frame(Cross, 34, 34), Hard, 3), (Frame(Square, 26, 26), Prim, Options(Cell(25, 25), 0, 0)), 33767, 513), // 53
    MixedRow((Frame(Moon, 36, 36), Hard, 3), (Frame(Hex, 27, 27), Kruskal, Options(Cell(26, 26), 0, 0)), 63297, 563), // 54
    MixedRow((Frame(Square, 27, 27), Hard, 3), (Frame(Circle, 15, 15), Wilson, Options(Cell(14, 95), 0, 0)), 33396, 580), // 55
    MixedRow((Frame(Square, 25, 25), Hard, 4), (Frame(Triangle, 31, 20), Wilson, Options(Cell(19, 30), 0, 0)), 36592, 587), // 56
    MixedRow((Frame(Heart, 33, 33), Hard, 2), (Frame(Hexagon, 14, 14), Wilson, Options(Cell(28, 21), 0, 0)), 20803, 601), // 57
    MixedRow((Frame(Ring, 37, 37), Hard, 5), (Frame(Heart, 37, 37), Growing, Options(Cell(35, 18), 0, 40)), 46588, 640), // 58
    MixedRow((Frame(Star, 42, 42), Hard, 4), (Frame(Pyramid, 32, 32), Hunt, Options(Cell(31, 63), 0, 0)), 11412, 649), // 59
    MixedRow((Frame(Square, 31, 31), Hard, 5), (Frame(Leaf, 41, 41), Prim, Options(Cell(39, 3), 0, 0)), 12570, 680), // 60
];
