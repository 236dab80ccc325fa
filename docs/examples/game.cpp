#include <raywick/raywick.hpp>
using namespace raywick;

int main() {
  cGame game = startGame({.seed = 7});
  for (int count = 0; count < 60; ++count) tick(game, {.forward = fullSpeed, .fires = true});
  cImage picture(1280, 720);
  cGamePainter{}.draw(picture, game);
  writeImage("game.png", picture);
}
