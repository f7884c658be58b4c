#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Song {
    string title;
    int seconds;
};

ostream &operator<<(ostream &out, const Song &song) {
    out << song.title << " (" << song.seconds / 60 << " min " << song.seconds % 60 << " s)";
    return out;
}

void add(vector<Song> &songs, const string &title, int seconds) {
    Song song = {title, seconds};
    songs.push_back(song);
}

int repeats(const vector<Song> &songs) {
    int count = 0;
    for (size_t i = 0; i + 1 < songs.size(); i++) {
        if (songs[i].title == songs[i + 1].title) {
            count++;
        }
    }
    return count;
}

int main() {
    vector<Song> songs;
    int count;
    cout << "Songs: ";
    cin >> count;
    for (int i = 0; i < count; i++) {
        string title;
        int seconds;
        cout << "Title: ";
        getline(cin >> ws, title);
        cout << "Seconds: ";
        cin >> seconds;
        add(songs, title, seconds);
    }
    int total = 0;
    for (const Song &song : songs) {
        cout << song << endl;
        total += song.seconds;
    }
    cout << "Repeats: " << repeats(songs) << endl;
    cout << "Minutes: " << fixed << setprecision(2) << total / 60.0 << endl;
    return 0;
}
