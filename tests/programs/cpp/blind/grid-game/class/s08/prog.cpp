#include <bits/stdc++.h>
using namespace std;

struct node{
    int v;
    bool d;
};
node mp[5][6];

int main(){
    int sd,op,sc=0,k=0;
    cout<<"Enter a seed: ";
    cin>>sd;
    srand(sd);
    for(int i=1;i<=3;i++)
        for(int j=1;j<=4;j++)
            mp[i][j].v=rand()%10;
    while(true){
        cout<<"\n1) Dig\n2) Map\n3) Quit\nYour choice: ";
        cin>>op;
        if(op==3) break;
        else if(op==1){
            int x,y;
            cout<<"Enter row and column: ";
            cin>>x>>y;
            if(x<1||y<1||x>3||y>4) cout<<"Off the map!"<<endl;
            else if(mp[x][y].d) cout<<"Already dug!"<<endl;
            else{
                mp[x][y].d=1;
                sc+=mp[x][y].v;
                k++;
                cout<<"You found "<<mp[x][y].v<<" coins!"<<endl;
            }
        }
        else if(op==2){
            for(int i=1;i<=3;i++){
                for(int j=1;j<=4;j++) cout<<(mp[i][j].d?to_string(mp[i][j].v):"#")<<" ";
                cout<<endl;
            }
        }
        else cout<<"invalid choice"<<endl;
    }
    cout<<"Final Score: "<<sc<<" coins in "<<k<<" digs."<<endl;
    return 0;
}
