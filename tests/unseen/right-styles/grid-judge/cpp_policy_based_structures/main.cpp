#include <iostream>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/priority_queue.hpp>
#include <ext/rope>
using namespace __gnu_pbds;
main(){
  int n;std::cin>>n;__gnu_cxx::crope g;for(char c;std::cin>>c;)g.push_back(c);
  gp_hash_table<int,int> d;
  tree<std::pair<int,int>,null_type,std::less<std::pair<int,int>>,rb_tree_tag,tree_order_statistics_node_update> t;
  t.insert({1,n+1});
  while(!t.empty()){auto u=*t.find_by_order(0);t.erase(u);
    if(g.at(u.second)=='1'||d[u.second])continue;
    d[u.second]=u.first;for(int k:{1,-1,n,-n})t.insert({u.first+1,u.second+k});}
  std::cout<<(d[n*n-n-2]?std::to_string(d[n*n-n-2]-1):"No solution");
}
