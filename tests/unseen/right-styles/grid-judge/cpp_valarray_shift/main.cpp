#include <valarray>
#include <iostream>
int main(){int n;std::cin>>n;std::valarray<int> wall(n*n),wet(0,n*n);for(int&w:wall)std::cin>>w;wet[n+1]=1;int t=0;while(t<99&&!wet[n*n-n-2]){std::valarray<int> x=wet.shift(1)|wet.shift(-1)|wet.shift(n)|wet.shift(-n);wet|=x&(1-wall);++t;}t<99?std::cout<<t:std::cout<<"No solution";}
