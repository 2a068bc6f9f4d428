import java.util.*;
//迷宫最短路径
public class Main{
	public static void main(String[] args){
		Scanner cin=new Scanner(System.in);
		while(cin.hasNext()){
			int n=cin.nextInt(),m=n*n;
			int a[]=new int[m],f[][]=new int[m][m];
			for(int i=0;i<m;i++)a[i]=cin.nextInt();//读入地图
			for(int i=0;i<m;i++)for(int j=0;j<m;j++)
				f[i][j]=a[i]+a[j]==0&&Math.abs(i/n-j/n)+Math.abs(i%n-j%n)==1?1:999;
			/* 弗洛伊德算法 */
			for(int k=0;k<m;k++)for(int i=0;i<m;i++)for(int j=0;j<m;j++)
				f[i][j]=Math.min(f[i][j],f[i][k]+f[k][j]);
			if(f[n+1][m-n-2]<999)System.out.println(f[n+1][m-n-2]);
			else System.out.println("No solution");
		}
	}
}
