#include <bits/stdc++.h>
using namespace std;

void input(vector<int> &v){
    for(int x; cin>>x;) v.push_back(x);
}
void minmaxOf(vector<int> &v,int &mn,int &mx){
    mn=*min_element(v.begin(),v.end());
    mx=*max_element(v.begin(),v.end());
}
int main(){
    vector<int> v;
    input(v);
    int n=v.size();
    cout<<"Count: "<<n<<"\n";
    if(!n){
        cout<<"No data.\n";
        return 0;
    }
    int mn,mx,up=0;
    minmaxOf(v,mn,mx);
    for(int i=0;i+1<n;i++) up+=v[i]<v[i+1];
    long long tot=accumulate(v.begin(),v.end(),0LL);
    sort(v.begin(),v.end());
    cout<<"Min: "<<mn<<"\nMax: "<<mx<<"\n";
    cout<<fixed<<setprecision(2)<<"Mean: "<<1.0*tot/n<<"\n";
    cout<<"Median: "<<(v[(n-1)/2]+v[n/2])*0.5<<"\n";
    cout<<"Rises: "<<up<<"\n";
    cout<<"Sorted: ";
    for(auto x:v) cout<<x<<" ";
    cout<<"\n";
}
