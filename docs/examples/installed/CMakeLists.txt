cmake_minimum_required(VERSION 3.25)
project(my_program LANGUAGES CXX)

find_package(raywick CONFIG REQUIRED)
add_executable(my_program ../first_picture.cpp)
target_link_libraries(my_program PRIVATE raywick::raywick)
