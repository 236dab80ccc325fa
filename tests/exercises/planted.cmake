# The mistakes that each check must name, as edits of its solution: plant(LESSON MISTAKES OLD NEW [OLD NEW]).

plant(01 "reversed order" "cross(toB, toC)" "cross(toC, toB)")
plant(01 "an unnormalized direction" "normalize(cross(toB, toC))" "cross(toB, toC)")
plant(01 "normalized too early" "normalize(cross(toB, toC))" "cross(normalize(toB), normalize(toC))")
plant(01 "points as directions" "cross(toB, toC)" "cross(a, b)")
plant(01 "the wrong product" "cross(toB, toC)" "toB * toC")
plant(01 "reversed order + an unnormalized direction" "normalize(cross(toB, toC))" "cross(toC, toB)")

plant(02 "degrees" "radians(angleInDegrees)" "angleInDegrees")
plant(02 "reversed order" "compose({there, turn, back})" "there * turn * back")
plant(02 "a clockwise turn" "radians(angleInDegrees)" "radians(-angleInDegrees)")
plant(02 "a turn about the origin" "{there, turn, back}" "{turn, there, back}")
plant(02 "no way back" "{there, turn, back}" "{there, turn}")
plant(02 "no way there" "{there, turn, back}" "{turn, back}")
plant(02 "degrees + reversed order"
      "radians(angleInDegrees)" "angleInDegrees"
      "{there, turn, back}" "{back, turn, there}")

plant(03 "no swap" "std::swap(rows[0], rows[pivot]);" "")
plant(03 "the first pivot that will do" "abs(rows[row].x) > abs(rows[pivot].x)" "rows[pivot].x == 0")
plant(03 "the largest, not the farthest from zero"
      "abs(rows[row].x) > abs(rows[pivot].x)" "rows[row].x > rows[pivot].x")
plant(03 "a pivot of zero" "if (rows[pivot].x == 0) return rows;" "")
plant(03 "a pivot that changes midway"
      "rows[0] = rows[0] / rows[0].x;" "rows[0].x /= rows[0].x; rows[0].y /= rows[0].x; rows[0].z /= rows[0].x;")
plant(03 "added rows" "rows[row] -=" "rows[row] +=")
plant(03 "the wrong multiple" "(rows[row].x / rows[0].x)" "rows[row].x")
plant(03 "a pivot that is not 1" "rows[0] = rows[0] / rows[0].x;" "")

plant(04 "no distmult" "local.distmult" "ray.distmult")
plant(04 "distmult upside down" "localDistance * local" "localDistance / local")
plant(04 "no inverse" "toWorld.inverse().value()" "toWorld")
plant(04 "a target as a direction" "target - eye}" "target}")
plant(04 "an unnormalized direction"
      "localDistance * local.distmult" "localDistance / length(toWorld.inverse()->direction(target - eye))")
plant(04 "a direction as a point"
      "localDistance * local.distmult" "localDistance / length(toWorld.inverse()->point(ray.dir))")

plant(05 "a flipped picture" "-cVector::Y *" "cVector::Y *")
plant(05 "a mirrored picture" "cVector::X *" "-cVector::X *")
plant(05 "degrees" "radians(fovInDegrees)" "fovInDegrees")
plant(05 "an unnormalized direction" "return normalize(" "return (")
plant(05 "a pixel's corner" " + 0.5F) /" ") /")
plant(05 "division in integers"
      "(static_cast<float>(x) + 0.5F) / static_cast<float>(width)" "static_cast<float>(x / width)"
      "(static_cast<float>(y) + 0.5F) / static_cast<float>(height)" "static_cast<float>(y / height)")
plant(05 "a square screen" "cVector::X * screenWidth" "cVector::X * screenHeight")
plant(05 "the whole angle" "radians(fovInDegrees) / 2" "radians(fovInDegrees)")
plant(05 "half a screen" "2 * std::tan" "std::tan")
plant(05 "a flipped picture + degrees" "-cVector::Y *" "cVector::Y *" "radians(fovInDegrees)" "fovInDegrees")

plant(06 "the far root" "{along - halfChord, along + halfChord}" "{along + halfChord, along - halfChord}")
plant(06 "only the far root" "{along - halfChord, along + halfChord}" "{along + halfChord}")
plant(06 "only the near root" "{along - halfChord, along + halfChord}" "{along - halfChord}")
plant(06 "only the sphere's first hit" "{along - halfChord, along + halfChord}" "{sphere.intersect(ray)}")
plant(06 "a hit behind the start" "distance > 0 && " "")
plant(06 "the whole sphere" " && ray.at(distance).y >= sphere.center.y" "")
plant(06 "a bowl" ".y >= sphere" ".y < sphere")
plant(06 "a rim at zero" ">= sphere.center.y" ">= 0")
plant(06 "a radius that is not squared" "sphere.radius * sphere.radius" "sphere.radius")
plant(06 "no square root" "std::sqrt(halfChordSquared)" "halfChordSquared")

plant(07 "missing gamma" "srgbLevel(light)" "255 * light")
plant(07 "light as a level" "srgbLevel(light)" "light")
plant(07 "a gamma of 2.2" "srgbLevel(light)" "255 * std::pow(light, 1 / 2.2F)")
plant(07 "a level times 255" "srgbLevel(light)" "srgbLevel(light) * 255")
plant(07 "gamma too early"
      "srgbLevel(light)" "light"
      "matte / dot(toBulb, toBulb)" "srgbLevel(matte / dot(toBulb, toBulb))")
plant(07 "an unnormalized direction" "normalize(toBulb)" "toBulb")
plant(07 "a reversed direction" "bulb - point" "point - bulb")
plant(07 "a negative cosine" "maximum(dot(normal, normalize(toBulb)), 0)" "dot(normal, normalize(toBulb))")
plant(07 "no fading" " / dot(toBulb, toBulb)" "")

plant(08 "a flipped picture" "(place.v - 0.5F)" "(0.5F - place.v)")
plant(08 "a mirrored picture" "(place.u - 0.5F)" "(0.5F - place.u)")
plant(08 "degrees" "* pi" "* 180")
plant(08 "sine and cosine swapped"
      "* std::sin(longitude), " "* std::cos(longitude), "
      "std::cos(longitude)}" "std::sin(longitude)}")
plant(08 "a cylinder" "std::cos(latitude)" "1")
plant(08 "a longitude from the edge" "(place.u - 0.5F)" "place.u")
plant(08 "twice the latitude" "(place.v - 0.5F) * pi" "(place.v - 0.5F) * 2 * pi")

plant(09 "reversed order" "{tilt, turn}" "{turn, tilt}")
plant(09 "a turned eye" "loc + compose({tilt, turn}).direction(step)" "compose({tilt, turn}).point(loc + step)")
plant(09 "a turn to the left" "-theta" "theta")
plant(09 "a tilt upward" "-phi" "phi")
plant(09 "flying backward" "-ahead" "ahead")
plant(09 "a side that does not turn"
      "step{sideways," "step{0,"
      "loc + compose" "loc + cVector::X * sideways + compose")

plant(10 "no distmult" " * local.distmult" "")
plant(10 "no inverse" "toWorld.inverse().value()" "toWorld")
plant(10 "the first hit, not the nearest"
      "distance - 0.25F);" "distance - 0.25F); if (distance < infinity) break;")
plant(10 "the last hit, not the nearest"
      "room = minimum(room," "if (distance < infinity) room = minimum(abs(step),")
plant(10 "no look behind" "camera.dir * sign" "camera.dir")
plant(10 "no gap" "distance - 0.25F" "distance")
plant(10 "a gap only after a hit" "room = minimum(room," "if (distance < abs(step)) room = minimum(room,")
plant(10 "a push back" "maximum(room, 0)" "room")

plant(11 "the ratio upside down" "} / index" "} * index")
plant(11 "no bend" "} / index" "}")
plant(11 "an unnormalized direction" "std::sqrt(1 - dot(sideways, sideways))" "-ray.dir.y")
plant(11 "angles for sines"
      "cVector{ray.dir.x, 0, ray.dir.z} / index"
      "normalize(cVector{ray.dir.x, 0, ray.dir.z}) * std::sin(std::acos(-ray.dir.y) / index)")
plant(11 "the depth as a distance" "(depth / cosine)" "depth")
plant(11 "a bend at the start" "ray.at(ray.start.y / -ray.dir.y)" "{ray.start.x, 0, ray.start.z}")

plant(12 "the area beside a corner" "area(b, c), area(c, a), area(a, b)" "area(a, b), area(b, c), area(c, a)")
plant(12 "areas as weights" "dot(weights," "dot(areas,")
plant(12 "no test for inside" "if (weights.x < 0 || weights.y < 0 || weights.z < 0) return infinity;" "")
plant(12 "a crack along the edge" " < 0" " <= 0")
plant(12 "only one way round"
      "weights.x < 0 || weights.y < 0 || weights.z < 0" "areas.x < 0 || areas.y < 0 || areas.z < 0")
plant(12 "only the other way round"
      "weights.x < 0 || weights.y < 0 || weights.z < 0" "areas.x > 0 || areas.y > 0 || areas.z > 0")
plant(12 "only ahead of a ray" "weights.z < 0)" "weights.z < 0 || dot(weights, {a.y, b.y, c.y}) <= 0)")

plant(13 "volume for area" "2 * (size.x * size.y + size.y * size.z + size.z * size.x)" "size.x * size.y * size.z")
plant(13 "boxes around the centers" "ball.bounds()" "ball.center")
plant(13 "a box that starts at the origin" "cBox box;" "cBox box{{}, {}};")
plant(13 "a parent without the child" "const float ofParent" "box = {}; const float ofParent")
plant(13 "the sum of two areas" "const float ofParent =" "box = {}; const float ofParent = ofChild +")
plant(13 "reversed order" "ofChild / ofParent" "ofParent / ofChild")

plant(14 "a missing last tile" " <= to" " < to")
plant(14 "a missing last pixel" "<= to.y /" "<= (to.y - 1) /" "<= to.x /" "<= (to.x - 1) /")
plant(14 "a lost column of tiles" "(width + tile - 1)" "width")
plant(14 "no cut at the right and bottom"
      "to{std::min(last.x, width - 1), std::min(last.y, height - 1)}" "to = last")
plant(14 "no cut at the left and top" "from{std::max(first.x, 0), std::max(first.y, 0)}" "from = first")
plant(14 "rounding toward zero" "if (from.x > to.x || from.y > to.y) return {};" "")

plant(15 "weak survivors" "color / chance" "color")
plant(15 "the chance upside down" "color / chance" "color * chance")
plant(15 "a reversed roulette" "thrown >= chance" "thrown < chance")
plant(15 "a lost last hit" "light += weight * glow;" "if (thrown < chance) light += weight * glow;")
plant(15 "a tinted glow" "weight * glow" "weight * color * glow")
plant(15 "a path that comes back to life"
      "light += weight * glow;" "if (light == 0) light = glow;"
      "break;\n    weight *= color / chance;" "continue; weight *= color / chance; light += weight * glow;")

plant(16 "missing gamma" "srgbLevel(coverage)" "255 * coverage")
plant(16 "light as a level" "srgbLevel(coverage)" "coverage")
plant(16 "a gamma of 2.2" "srgbLevel(coverage)" "255 * std::pow(coverage, 1 / 2.2F)")
plant(16 "a level times 255" "srgbLevel(coverage)" "srgbLevel(coverage) * 255")
plant(16 "always along x" "std::abs(to.y - from.y) > std::abs(to.x - from.x)" "false")
plant(16 "differences without abs" "std::abs(" "(")
plant(16 "swapped shares"
      "maximum(1 - abs(line - aside(pixel)), 0)" "abs(line - aside(pixel)) < 1 ? abs(line - aside(pixel)) : 0")
plant(16 "a missing end" "share > 1" "share >= 1")
plant(16 "an endless line" "if (share < 0 || share > 1) return 0;" "")

plant(17 "degrees" "radians(30)" "30")
plant(17 "a mirrored picture" "across / std" "-across / std")
plant(17 "a flipped picture" "below + height" "below - height")
plant(17 "no height" "(below + height)" "below")
plant(17 "sine and cosine swapped" "radians(30)" "radians(60)")
plant(17 "twice too far" ") / 2" ")")

plant(18 "no clipping" "b < 0 ?" "false ?")
plant(18 "a cut for every line" "b < 0 ?" "true ?")
plant(18 "a cut only behind the eye" "b < 0 ?" "to.z > 0 ?")
plant(18 "a near plane behind the eye" ".z - nearest" ".z + nearest")
plant(18 "the share from the wrong end" "(a / (a - b))" "(b / (b - a))")
plant(18 "no divide" "end / -end.z" "end")
plant(18 "a negative w" "end / -end.z" "end / end.z")
plant(18 "a flipped picture" "1 - device.y" "1 + device.y")

plant(19 "only one bit" "code |=" "return")
plant(19 "a divide before the test" "w + point" "1 + 1 / w * point" "w - point" "1 - 1 / w * point")
plant(19 "a box for a pyramid" "w + point" "1 + point" "w - point" "1 - point")
plant(19 "a negative w" "= -point.z" "= point.z")
plant(19 "a flipped picture" "point.y" "-point.y")
plant(19 "a mirrored picture" "point.x" "-point.x")
plant(19 "a plane that is outside" " < " " <= " " > " " >= ")

plant(20 "no depth" "narrow(cardZ - from.z, cardZ - to.z);" "")
plant(20 "reversed depth" "cardZ - from.z, cardZ - to.z" "from.z - cardZ, to.z - cardZ")
plant(20 "depth at one point"
      "narrow(cardZ - from.z, cardZ - to.z);" "if ((from.z + to.z) / 2 >= cardZ) return 0;")
plant(20 "a stretch that ends before it begins" "maximum(end - begin, 0)" "end - begin")
plant(20 "a stretch that ends before it begins" "maximum(end - begin, 0)" "end - begin" "end = 0;" "end = -1;")
plant(20 "the visible share" "maximum(end - begin, 0)" "1 - maximum(end - begin, 0)")

plant(21 "no reach" "minimum(distances[hit], reach)" "distances[hit]")
plant(21 "hits past the end left out"
      "const float distance = minimum(distances[hit], reach);"
      "const float distance = distances[hit]; if (distance > reach) break;")
plant(21 "a start in the open" "dot(way, normals[hit]) > 0" "hit % 2 == 1")
plant(21 "entries for exits" "> 0" "< 0")
plant(21 "a target as a direction" "to - from;" "to;")

plant(22 "the fish-eye" "(distance * cosine)" "distance")
plant(22 "the cosine upside down" "distance * cosine" "distance / cosine")
plant(22 "equal angles"
      "1 / std::sqrt(1 + aside * aside)"
      "std::cos(aside * scale / static_cast<float>(width) * 2 * std::atan(static_cast<float>(width) / 2 / scale))")
plant(22 "degrees" "radians(fovInDegrees)" "fovInDegrees")
plant(22 "a scale without the view" "return scale /" "return static_cast<float>(height) /")
plant(22 "a square screen" "/ 2) / scale" "/ 2) / static_cast<float>(width) * screenHeight")
plant(22 "a column's edge" " + 0.5F" "")

plant(23 "no mirroring" "growsToRight ? fraction : 1 - fraction" "fraction")
plant(23 "a mirrored picture" "fraction : 1 - fraction" "1 - fraction : fraction")
plant(23 "one rule for both axes" "dir.z < 0" "dir.z > 0")
plant(23 "the opposite rule for both axes" "dir.x > 0" "dir.x < 0")
plant(23 "no fraction" "growsToRight ? fraction : 1 - fraction" "along")

plant(24 "the long way round" "if (turn > 180) turn -= 360;" "" "if (turn < -180) turn += 360;" "")
plant(24 "the long way up" "if (turn < -180) turn += 360;" "")
plant(24 "the long way down" "if (turn > 180) turn -= 360;" "")
plant(24 "a heading out of range" "heading - 360 * std::floor(heading / 360)" "heading")
plant(24 "a heading out of range" "heading - 360 * std::floor(heading / 360)" "std::fmod(heading, 360.0F)")
plant(24 "a heading out of range"
      "heading - 360 * std::floor(heading / 360)" "heading < 0 ? heading + 360 : heading")
plant(24 "seconds as a share" " / 0.05F" "")
plant(24 "reversed order" "last + share * turn" "next - share * turn")
plant(24 "a guess ahead" "last + share * turn" "next + share * turn")
