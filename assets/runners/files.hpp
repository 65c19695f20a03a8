// Put in front of a C++ program that opens files, so that runtime.cpp can choose the file that is really opened.
// Each header is included only where it is needed, since its names could clash with the program's own.
#pragma once

const char *mazelab_real_place(const char *path, bool is_writing, bool is_standard_output);

#ifdef MAZELAB_STREAMS
#include <fstream>

namespace std {
template <class Stream, int usual_mode> struct mazelab_stream : Stream {
    mazelab_stream() = default;
    template <class Path> explicit mazelab_stream(const Path &path, ios::openmode mode = ios::openmode(usual_mode)) {
        open(path, mode);
    }
    void open(const string &path, ios::openmode mode = ios::openmode(usual_mode)) {
        bool is_writing = usual_mode == int(ios::out) || !(mode & ios::in) || (mode & (ios::trunc | ios::app));
        Stream::open(mazelab_real_place(path.c_str(), is_writing, false), mode);
    }
    template <class Path, class = decltype(declval<Path>().string())>
    void open(const Path &path, ios::openmode mode = ios::openmode(usual_mode)) {
        open(path.string(), mode);
    }
};
using mazelab_ifstream = mazelab_stream<ifstream, int(ios::in)>;
using mazelab_ofstream = mazelab_stream<ofstream, int(ios::out)>;
using mazelab_fstream = mazelab_stream<fstream, int(ios::in) | int(ios::out)>;
}
#define ifstream mazelab_ifstream
#define ofstream mazelab_ofstream
#define fstream mazelab_fstream
#endif

#ifdef MAZELAB_C_FILES
#include <cstdio>
#include <stdio.h>
#define fopen(path, mode) fopen(mazelab_real_place(path, (mode)[0] != 'r', false), mode)
#define freopen(path, mode, file) freopen(mazelab_real_place(path, (mode)[0] != 'r', (file) == stdout), mode, file)
#endif
