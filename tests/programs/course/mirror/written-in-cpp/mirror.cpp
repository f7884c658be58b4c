#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main(int argc, char* argv[]) {
    if (argc != 3) {
        cout << "Usage: mirror IN OUT" << endl;
        return 1;
    }
    ifstream in(argv[1], ios::binary);
    if (!in) {
        cout << "Cannot open " << argv[1] << endl;
        return 2;
    }
    vector<unsigned char> v((istreambuf_iterator<char>(in)), istreambuf_iterator<char>());
    if (v.size() < 8 || string(v.begin(), v.begin() + 4) != "GREY") {
        cout << "Not a picture" << endl;
        return 3;
    }
    int w = v[4] + 256 * v[5], h = v[6] + 256 * v[7];
    for (int i = 0; i < h; i++)
        reverse(v.begin() + 8 + i * w, v.begin() + 8 + (i + 1) * w);
    ofstream out(argv[2], ios::binary);
    out.write((char*)v.data(), v.size());
    cout << "Mirrored " << w << " by " << h << " pixels, brightest "
         << (int)*max_element(v.begin() + 8, v.end()) << endl;
}
